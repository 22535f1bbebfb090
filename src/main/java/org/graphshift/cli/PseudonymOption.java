package org.graphshift.cli;

import org.graphshift.stream.Pseudonyms;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The key with which node ids are replaced. */
final class PseudonymOption {
    @Option(
            names = "--pseudonym-key",
            paramLabel = "SECRET",
            description =
                    "Replace node ids with hashes under this key before they are stored or published." + Secret.HOW)
    private @Nullable Secret key;

    Pseudonyms pseudonyms() {
        return key == null ? Pseudonyms.NONE : Pseudonyms.keyed(key.value());
    }
}
