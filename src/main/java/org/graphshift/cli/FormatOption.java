package org.graphshift.cli;

import picocli.CommandLine.Option;

/** Whether results are for people or for programs. */
final class FormatOption {
    enum Format {
        TEXT,
        JSON,
        JSONL
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text for people (the default), json, or jsonl for one JSON object a line.")
    Format format = Format.TEXT;
}
