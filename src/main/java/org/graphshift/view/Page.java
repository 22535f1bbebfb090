package org.graphshift.view;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/**
 * The page as one HTML document, under a content security policy that allows only its own scripts and style, by
 * their hashes. A browser loads no modules from a file, so they are joined into one script. For that, a module may
 * only {@code import { a, b } from "./other.js"} and {@code export} declarations, with no cycles.
 */
public final class Page {
    private static final String FOLDER = "/org/graphshift/page/";
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";
    private static final Pattern IMPORT =
            Pattern.compile("^import (\\{[^}]*}) from \"\\./([\\w-]+\\.js)\";", Pattern.MULTILINE);
    private static final Pattern EXPORT =
            Pattern.compile("^export ((?:async function|function|const|class) (\\w+))", Pattern.MULTILINE);

    private static final String LIBRARY = "/*\n" + read(D3 + "LICENSE") + "*/\n" + read(D3 + "dist/d3.min.js");
    private static final String STYLE =
            read(FOLDER + "theme.css") + read(FOLDER + "page.css") + read(FOLDER + "charts.css");
    private static final String SCRIPT = "const modules = {};\n" + join("main.js", new HashSet<>());
    private static final String POLICY =
            "default-src 'none'; script-src " + hash(LIBRARY) + " " + hash(SCRIPT) + "; style-src " + hash(STYLE)
                    + "; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";

    private Page() {}

    /** The policy for a page that asks its server for data. */
    public static String servedPolicy() {
        return POLICY + "; connect-src 'self'; frame-ancestors 'none'";
    }

    /** The page that asks its server for data. Send it with {@link #servedPolicy}. */
    public static String served() {
        return html("", "");
    }

    /** The page with its data inside, which may connect to nothing. */
    static String offline(String json) {
        return html(
                "<meta http-equiv=\"Content-Security-Policy\" content=\"" + POLICY + "\">",
                "<script type=\"application/json\" id=\"data\">" + json.replace("<", "\\u003c") + "</script>");
    }

    private static String html(String policy, String data) {
        return read(FOLDER + "index.html").formatted(policy, STYLE, data, LIBRARY, SCRIPT);
    }

    /** A module in a scope of its own, after those of its imports that are not yet joined. */
    private static String join(String name, Set<String> joined) {
        if (!joined.add(name)) {
            return "";
        }
        String source = read(FOLDER + name);
        StringBuilder script = new StringBuilder();
        for (Matcher imports = IMPORT.matcher(source); imports.find(); ) {
            script.append(join(imports.group(2), joined));
        }
        String exports =
                EXPORT.matcher(source).results().map(match -> match.group(2)).collect(Collectors.joining(", "));
        String body = EXPORT.matcher(IMPORT.matcher(source).replaceAll("const $1 = modules[\"$2\"];"))
                .replaceAll("$1");
        return script + "modules[\"" + name + "\"] = (() => {\n" + body + "return { " + exports + " };\n})();\n";
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A browser hashes a script after making its line ends plain. */
    private static String read(String resource) {
        try {
            return IOUtils.resourceToString(resource, StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
