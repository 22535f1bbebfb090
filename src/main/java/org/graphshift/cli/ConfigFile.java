package org.graphshift.cli;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graphshift.event.BadInputException;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The YAML configuration file, with each value as it was written: YAML's own typing would turn {@code 007} into 7.
 *
 * @param settings for each key, its value or list of values; a mapping becomes a list of {@code name=value}
 * @param networks the settings of single networks, by name
 * @param receivers the sections that each hold some receivers of notifications, by name
 */
record ConfigFile(
        Path path,
        Map<String, List<String>> settings,
        Map<String, Map<String, List<String>>> networks,
        Map<String, Map<String, List<String>>> receivers) {
    static final ConfigFile NONE = new ConfigFile(Path.of(""), Map.of(), Map.of(), Map.of());

    static ConfigFile read(Path path) {
        ConfigFile file = new ConfigFile(path, new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
        YAMLFactory factory = YAMLFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        try (JsonParser yaml = factory.createParser(Files.newInputStream(path))) {
            if (yaml.nextToken() != null) {
                file.section(yaml, file.settings);
            }
            return file;
        } catch (JsonProcessingException e) {
            // YAML's own message quotes the line, which may hold a password.
            throw new BadInputException(path + ", line " + e.getLocation().getLineNr() + ": not valid YAML: "
                    + e.getOriginalMessage().lines().findFirst().orElse(""));
        } catch (IOException e) {
            throw new BadInputException("cannot read the configuration file " + path + ": "
                    + (Files.exists(path) ? e.toString() : "no such file"));
        }
    }

    /** An option's values in a section. A relative path starts from the file's folder. */
    List<String> values(Map<String, List<String>> section, OptionSpec option) {
        boolean isPath = List.of(option.auxiliaryTypes()).contains(Path.class);
        boolean isSecret = option.type() == Secret.class;
        return section.getOrDefault(Configuration.key(option.longestName()), List.of()).stream()
                .map(value -> isPath ? path.resolveSibling(value).toString() : value)
                .map(value -> isSecret ? Secret.beside(path, value) : value)
                .toList();
    }

    private void section(JsonParser yaml, Map<String, List<String>> into) throws IOException {
        expect(yaml, yaml.isExpectedStartObjectToken(), "lines of the form 'key: value'");
        for (String key = yaml.nextFieldName(); key != null; key = yaml.nextFieldName()) {
            yaml.nextToken();
            var sections = Map.of("networks", networks, "receivers", receivers).get(key);
            if (sections != null && yaml.getParsingContext().getNestingDepth() <= 2) {
                String whose = key.equals("networks") ? "network's" : "receiver's";
                expect(yaml, yaml.isExpectedStartObjectToken(), "a section for each " + whose + " name");
                for (String name = yaml.nextFieldName(); name != null; name = yaml.nextFieldName()) {
                    yaml.nextToken();
                    section(yaml, sections.computeIfAbsent(name, unused -> new LinkedHashMap<>()));
                }
            } else {
                into.put(key, valuesAt(yaml));
            }
        }
    }

    private List<String> valuesAt(JsonParser yaml) throws IOException {
        if (yaml.currentToken().isScalarValue()) {
            return List.of(yaml.getText());
        }
        List<String> values = new ArrayList<>();
        while (!yaml.nextToken().isStructEnd()) {
            String prefix = "";
            if (yaml.currentToken() == JsonToken.FIELD_NAME) {
                prefix = yaml.currentName() + "=";
                yaml.nextToken();
            }
            expect(yaml, yaml.currentToken().isScalarValue(), "a plain value");
            values.add(prefix + yaml.getText());
        }
        return values;
    }

    private void expect(JsonParser yaml, boolean found, String what) {
        if (!found) {
            throw new BadInputException(
                    path + ", line " + yaml.currentTokenLocation().getLineNr() + ": expected " + what);
        }
    }
}
