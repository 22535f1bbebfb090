package org.graphshift.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Supplier;
import org.graphshift.event.BadInputException;
import org.graphshift.event.ServiceException;
import org.graphshift.feature.Feature;
import org.graphshift.ledger.TooLarge;
import org.graphshift.window.Durations;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code graphshift} command: picks the subcommand, and turns failures into messages and exit codes. */
@Command(
        name = "graphshift",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpAutoWidth = true,
        description = "Watches a changing network, and says when its structure changed, how, and who was involved.")
public final class Main implements IVersionProvider {
    private static final Map<String, Supplier<Object>> COMMANDS = new LinkedHashMap<>();

    static {
        COMMANDS.put("demo", DemoCommand::new);
        COMMANDS.put("run", RunCommand::new);
        COMMANDS.put("send", SendCommand::new);
        COMMANDS.put("analyze", AnalyzeCommand::new);
        COMMANDS.put("compare", CompareCommand::new);
        COMMANDS.put("embed", EmbedCommand::new);
        COMMANDS.put("evaluate", EvaluateCommand::new);
        COMMANDS.put("generate", GenerateCommand::new);
        COMMANDS.put("reproduce", ReproduceCommand::new);
        COMMANDS.put("contacts", ContactsCommand::new);
        COMMANDS.put("status", StatusCommand::new);
        COMMANDS.put("acknowledge", AcknowledgeCommand::new);
        COMMANDS.put("test-notify", TestNotifyCommand::new);
        COMMANDS.put("recompute", RecomputeCommand::new);
        COMMANDS.put("erase", EraseCommand::new);
        COMMANDS.put("pseudonym", PseudonymCommand::new);
        COMMANDS.put("completion", CompletionCommand::new);
    }

    @Option(
            names = "--config",
            scope = ScopeType.INHERIT,
            order = 1000,
            paramLabel = "FILE",
            description =
                    "A YAML file with options as keys, and settings per network. Each option is also a variable, as in"
                            + " GRAPHSHIFT_CONFIG. Flags win over variables, and those over the file.")
    private @Nullable Path config;

    public static void main(String[] args) throws IOException {
        // Not under the name that the logger looks for, where it would also set the log of programs that use the
        // library.
        try (InputStream defaults = Main.class.getResourceAsStream("logging.properties")) {
            Properties logging = new Properties();
            logging.load(defaults);
            logging.forEach(System.getProperties()::putIfAbsent);
        }
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(run(List.of(args), System.getenv(), out, err));
    }

    /** Runs one command, and returns its exit code. */
    public static int run(List<String> args, Map<String, String> environment, PrintWriter out, PrintWriter err) {
        try {
            // Reading a command's options takes reflection, so the others are left out when one is named.
            CommandLine root =
                    commandLine(args.isEmpty() ? "" : args.get(0)).setOut(out).setErr(err);
            ParseResult parsed = root.parseArgs(args.toArray(String[]::new));
            if (CommandLine.printHelpIfRequested(parsed)) {
                return ExitCode.OK;
            }
            if (!parsed.hasSubcommand()) {
                root.usage(err);
                return ExitCode.USAGE;
            }
            Configuration.apply(
                    parsed.subcommand(), root.<Main>getCommand().config, environment, () -> commandLine(""));
            ((Runnable) parsed.subcommand().commandSpec().userObject()).run();
            if (out.checkError()) {
                throw new ServiceException("the results could not be written to standard output");
            }
            return ExitCode.OK;
        } catch (ParameterException e) {
            err.println("graphshift: " + Text.printable(String.valueOf(e.getMessage())));
            UnmatchedArgumentException.printSuggestions(e, err);
            err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
            return ExitCode.USAGE;
        } catch (BadInputException e) {
            return fail(err, e.getMessage(), ExitCode.USAGE);
        } catch (ServiceException | TooLarge e) {
            return fail(err, e.getMessage(), ExitCode.SOFTWARE);
        } catch (UncheckedIOException e) {
            String cause = String.valueOf(e.getCause());
            return fail(err, cause.equals(e.getMessage()) ? cause : e.getMessage() + ": " + cause, ExitCode.SOFTWARE);
        } catch (OutOfMemoryError e) {
            return fail(err, "out of memory; allow more with JAVA_OPTS=-Xmx8g, say", ExitCode.SOFTWARE);
        } finally {
            out.flush();
            err.flush();
        }
    }

    @Override
    public String[] getVersion() {
        return new String[] {
            "graphshift "
                    + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
        };
    }

    /** Sets up a parser the way that all of graphshift's are. */
    static CommandLine configured(CommandLine parser) {
        return parser.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpLongOptionsMaxWidth(26)
                .registerConverter(Feature.class, Feature::parse)
                .registerConverter(Secret.class, Secret::parse)
                .registerConverter(Duration.class, Main::duration)
                .registerConverter(ZoneId.class, Main::zone);
    }

    /** With the one command of some name, or with all if there is none. */
    static CommandLine commandLine(String only) {
        CommandLine root = new CommandLine(new Main());
        COMMANDS.forEach((name, command) -> {
            if (name.equals(only) || !COMMANDS.containsKey(only)) {
                root.addSubcommand(name, command.get());
            }
        });
        return configured(root);
    }

    private static Duration duration(String text) {
        try {
            return Durations.parse(text);
        } catch (BadInputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    /** Says what a zone looks like, where the usual message quotes Java's exception. */
    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw new TypeConversionException("'" + name + "' is not a time zone such as Europe/Paris, UTC or +01:00"
                    + Text.suggestion(name, ZoneId.getAvailableZoneIds()));
        }
    }

    private static int fail(PrintWriter err, @Nullable String message, int exitCode) {
        ("graphshift: " + message).lines().map(Text::printable).forEach(err::println);
        return exitCode;
    }
}
