package org.graphshift.cli;

import java.util.List;
import org.graphshift.event.BadInputException;
import org.graphshift.event.Names;
import org.graphshift.stream.Pseudonyms;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description =
                "Print the pseudonym of each id, then a tab and the id. To find out whose a pseudonym is, pass all ids.")
final class PseudonymCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "ID", arity = "1..*", description = "Node ids.")
    private List<String> ids;

    @Mixin
    private PseudonymOption pseudonyms;

    @Override
    public void run() {
        Pseudonyms key = pseudonyms.pseudonyms();
        if (key.keyId() == null) {
            throw new BadInputException(
                    "there is no key: set GRAPHSHIFT_PSEUDONYM_KEY, or give --pseudonym-key file:PATH");
        }
        ids.forEach(id -> spec.commandLine().getOut().println(key.of(Names.composed(id)) + "\t" + Text.printable(id)));
    }
}
