package org.graphshift.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * Fills in the options that the command line left out, from the environment and then from the YAML file. An option
 * {@code --idle-timeout} is the variable {@code GRAPHSHIFT_IDLE_TIMEOUT} and the key {@code idle-timeout}. All mistakes
 * are reported together.
 */
final class Configuration {
    private static final String CONFIG = "--config";

    private final List<String> errors = new ArrayList<>();

    private Configuration() {}

    /** Sets the options of a parsed command. Keys that belong to other commands are allowed, so one file serves all. */
    static void apply(
            ParseResult parsed,
            @Nullable Path given,
            Map<String, String> environment,
            Supplier<CommandLine> allCommands) {
        Configuration configuration = new Configuration();
        CommandSpec command = parsed.commandSpec();
        String named = environment.get(variable(CONFIG));
        Path path = given != null || named == null ? given : Path.of(named);
        ConfigFile file = path == null ? ConfigFile.NONE : ConfigFile.read(path);
        if (path != null) {
            configuration.checkKeys(
                    file.settings(),
                    "",
                    file,
                    allCommands.get().getSubcommands().values());
        }

        Map<String, List<String>> arguments = new LinkedHashMap<>();
        for (OptionSpec option : command.options()) {
            String name = option.longestName();
            String variable = valueIn(environment, option);
            if (option.type() == Map.class) {
                configuration.merge(option, file, variable);
            } else if (parsed.hasMatchedOption(option)) {
                arguments.put(
                        name,
                        option.stringValues().isEmpty() ? List.of("true") : List.copyOf(option.originalStringValues()));
            } else if (variable != null) {
                arguments.put(name, List.of(variable));
                configuration.set(option, List.of(variable), variable(name));
            } else if (file.settings().containsKey(key(name))) {
                arguments.put(name, file.values(file.settings(), option));
                configuration.set(option, file.values(file.settings(), option), file.path() + ": " + key(name));
            }
        }
        for (CommandSpec mixin : command.mixins().values()) {
            if (mixin.userObject() instanceof MonitorOptions monitor) {
                file.networks()
                        .forEach((network, own) -> configuration.addNetwork(monitor, network, own, arguments, file));
            } else if (mixin.userObject() instanceof NotifyOptions notify) {
                file.receivers()
                        .forEach((name, own) -> configuration.addReceivers(notify, name, own, environment, file));
                notify.routes(configuration.errors::add);
            }
        }
        if (!configuration.errors.isEmpty()) {
            throw new BadInputException(String.join("\n", configuration.errors));
        }
    }

    static String key(String optionName) {
        return optionName.substring("--".length());
    }

    private static @Nullable String valueIn(Map<String, String> environment, OptionSpec option) {
        String name = variable(option.longestName());
        String value = option.usageHelp() || option.versionHelp() ? null : environment.get(name);
        // Kubernetes gives pods such a variable for each service, as GRAPHSHIFT_PORT for one named graphshift.
        return value != null && name.endsWith("_PORT") && value.startsWith("tcp://") ? null : value;
    }

    private static String variable(String optionName) {
        return "GRAPHSHIFT_" + key(optionName).replaceAll("[-.]", "_").toUpperCase(Locale.ROOT);
    }

    /** A network's own settings win over those for all networks, wherever these came from. */
    private void addNetwork(
            MonitorOptions shared,
            String network,
            Map<String, List<String>> own,
            Map<String, List<String>> inherited,
            ConfigFile file) {
        MonitorOptions options = new MonitorOptions();
        CommandLine parser = Main.configured(new CommandLine(options));
        String section = "networks." + network + ".";
        checkKeys(own, section, file, List.of(parser));
        for (OptionSpec option : parser.getCommandSpec().options()) {
            String name = option.longestName();
            if (own.containsKey(key(name))) {
                set(option, file.values(own, option), file.path() + ": " + section + key(name));
            } else if (inherited.containsKey(name) && errors.isEmpty()) {
                set(option, inherited.get(name), name);
            }
        }
        shared.addNetwork(network, options);
    }

    /** A section inherits nothing, so ids or a secret meant for one receiver never reach another. */
    private void addReceivers(
            NotifyOptions shared,
            String name,
            Map<String, List<String>> own,
            Map<String, String> environment,
            ConfigFile file) {
        ReceiverOptions options = new ReceiverOptions();
        CommandLine parser = Main.configured(new CommandLine(options));
        String section = "receivers." + name + ".";
        if (!name.matches("[\\w-]{1,64}")) {
            errors.add(file.path() + ": the name of receivers." + name
                    + " may hold only letters, digits, hyphens and underscores, 64 at most");
        }
        checkKeys(own, section, file, List.of(parser));
        int earlierErrors = errors.size();
        for (OptionSpec option : parser.getCommandSpec().options()) {
            String key = key(option.longestName());
            String variable = variable("--" + section + key);
            if (environment.containsKey(variable)) {
                set(option, List.of(environment.get(variable)), variable);
            } else if (own.containsKey(key)) {
                set(option, file.values(own, option), file.path() + ": " + section + key);
            }
        }
        // A value that could not be read would be reported a second time, as missing.
        if (errors.size() == earlierErrors) {
            shared.addSection(name, options);
        }
    }

    private void checkKeys(
            Map<String, List<String>> section, String prefix, ConfigFile file, Collection<CommandLine> commands) {
        Set<String> known = commands.stream()
                .flatMap(command -> command.getCommandSpec().options().stream())
                .map(option -> key(option.longestName()))
                .collect(Collectors.toSet());
        for (String key : section.keySet()) {
            if (!known.contains(key)) {
                errors.add(file.path() + ": unknown key '" + prefix + key + "'" + Text.suggestion(key, known));
            }
        }
    }

    /** Entry by entry, so that one Kafka property given as a flag does not drop the login that the file has. */
    private void merge(OptionSpec option, ConfigFile file, @Nullable String variable) {
        String name = option.longestName();
        List<String> fromFile = file.values(file.settings(), option);
        List<String> fromVariable = Stream.ofNullable(variable).toList();
        List<String> all = Stream.of(fromFile, fromVariable, option.originalStringValues())
                .flatMap(List::stream)
                .toList();
        set(option, fromFile, file.path() + ": " + key(name));
        set(option, fromVariable, variable(name));
        if (errors.isEmpty()) {
            set(option, all, name);
        }
    }

    /** Parses one option by itself, into the field that it stands for. */
    private void set(OptionSpec option, List<String> values, String place) {
        OptionSpec alone = OptionSpec.builder(option)
                .arity("1")
                .required(false)
                .hasInitialValue(false)
                .build();
        try {
            Main.configured(new CommandLine(CommandSpec.create().addOption(alone)))
                    .parseArgs(values.stream()
                            .map(value -> option.longestName() + "=" + value)
                            .toArray(String[]::new));
        } catch (ParameterException e) {
            errors.add(place + ": " + e.getMessage());
        }
    }
}
