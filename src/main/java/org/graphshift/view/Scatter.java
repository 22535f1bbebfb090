package org.graphshift.view;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Points in a plane, coloured by group, as one web page with no script that loads nothing.
 *
 * @param grouping what the groups are, for the legend: "Community"
 */
public record Scatter(String title, String caption, String grouping, List<Point> points) {
    /**
     * One point.
     *
     * @param name shown on hovering; may be empty
     * @param group empty if it has none
     */
    public record Point(double x, double y, String name, String group) {}

    /** Those of Okabe and Ito, which the colour-blind tell apart. Each is used for discs, then rings, then squares. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "var(--ink)");

    private static final int MAX_GROUPS = 3 * COLOURS.size();
    private static final int SIDE = 1000;
    private static final int MARGIN = 20;

    /** The largest groups get a colour and a line in the legend, if they have at least this many points. */
    public String html(int leastGroupSize) {
        Map<String, Long> sizes = points.stream().collect(Collectors.groupingBy(Point::group, Collectors.counting()));
        List<String> groups = sizes.entrySet().stream()
                .filter(group -> !group.getKey().isEmpty() && group.getValue() >= leastGroupSize)
                .sorted(Map.Entry.<String, Long>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(MAX_GROUPS)
                .map(Map.Entry::getKey)
                .toList();
        StringBuilder style = new StringBuilder(highlight("other"));
        StringBuilder legend = new StringBuilder();
        long others = points.size();
        for (int group = 0; group < groups.size(); group++) {
            long size = sizes.getOrDefault(groups.get(group), 0L);
            style.append(
                    String.format(Locale.ROOT, ".g%d { color: %s; }\n", group, COLOURS.get(group % COLOURS.size())));
            style.append(highlight("g" + group));
            legend.append(entry(group, groups.get(group), size));
            others -= size;
        }
        if (others > 0) {
            legend.append(entry(-1, others == sizes.getOrDefault("", 0L) ? "none" : "other", others));
        }
        return page(style.toString(), marks(groups), legend.toString());
    }

    private String page(String style, String marks, String legend) {
        return String.format(
                Locale.ROOT, """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%1$s</title>
            <style>
            :root { color-scheme: light dark; --ink: #33373d; }
            @media (prefers-color-scheme: dark) { :root { --ink: #f0e442; } }
            body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 1rem auto; padding: 0 1rem; }
            h1, h2 { font-size: 1.2em; margin: 0; overflow-wrap: anywhere; }
            main { display: flex; flex-wrap: wrap; gap: 1rem 2rem; }
            main > svg { flex: 1 1 24rem; max-height: 82vh; }
            aside { flex: 0 1 15rem; }
            ul { list-style: none; padding: 0; margin: 0.5rem 0; }
            li { display: flex; gap: 0.5rem; align-items: center; cursor: default; }
            li svg { flex: none; width: 0.9em; }
            li bdi { flex: 1; overflow-wrap: anywhere; }
            .other { color: #999; }
            circle, rect { fill: currentColor; opacity: 0.8; }
            .ring { fill: transparent; stroke: currentColor; stroke-width: 1.5px; vector-effect: non-scaling-stroke; }
            main:has(li:hover) > svg > * { opacity: 0.08; }
            %3$s</style>
            <h1>%1$s</h1>
            <p>%2$s</p>
            <main>
            <svg viewBox="0 0 %7$d %7$d" role="img" aria-label="%2$s">
            %4$s</svg>
            <aside><h2>%5$s</h2><ul>
            %6$s</ul></aside>
            </main>
            </html>
            """, escaped(title), escaped(caption), style, marks, escaped(grouping), legend, SIDE);
    }

    private String marks(List<String> groups) {
        DoubleSummaryStatistics xs = points.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = points.stream().mapToDouble(Point::y).summaryStatistics();
        double span = Math.max(1e-9, Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin()));
        double scale = (SIDE - 2 * MARGIN) / span;
        double radius = Math.max(3, Math.min(12, 90 / Math.pow(points.size(), 0.4)));
        StringBuilder marks = new StringBuilder();
        for (Point point : points) {
            int group = groups.indexOf(point.group);
            String words = point.name.isEmpty()
                    ? (group < 0 ? "" : point.group)
                    : point.name + (point.group.isEmpty() ? "" : ": " + point.group);
            double x = SIDE / 2.0 + scale * (point.x - (xs.getMin() + xs.getMax()) / 2);
            double y = SIDE / 2.0 + scale * (point.y - (ys.getMin() + ys.getMax()) / 2);
            marks.append(mark(group, x, y, radius, words));
        }
        return marks.toString();
    }

    private static String entry(int group, String name, long size) {
        return String.format(
                Locale.ROOT,
                "<li class=\"in-%s\"><svg viewBox=\"0 0 12 12\">%s</svg><bdi>%s</bdi>%,d</li>\n",
                style(group),
                mark(group, 6, 6, 5, ""),
                escaped(name),
                size);
    }

    private static String mark(int group, double x, double y, double radius, String words) {
        String tip = words.isEmpty() ? "" : "<title>" + escaped(words) + "</title>";
        int shape = group / COLOURS.size();
        if (shape == 2) {
            return String.format(
                    Locale.ROOT,
                    "<rect class=\"%s\" x=\"%.1f\" y=\"%.1f\" width=\"%4$.1f\" height=\"%4$.1f\">%5$s</rect>\n",
                    style(group),
                    x - radius,
                    y - radius,
                    2 * radius,
                    tip);
        }
        return String.format(
                Locale.ROOT,
                "<circle class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\">%s</circle>\n",
                style(group) + (shape == 1 ? " ring" : ""),
                x,
                y,
                radius,
                tip);
    }

    private static String highlight(String style) {
        return String.format(Locale.ROOT, "main:has(.in-%1$s:hover) > svg > .%1$s { opacity: 1; }\n", style);
    }

    private static String style(int group) {
        return group < 0 ? "other" : "g" + group;
    }

    private static String escaped(String words) {
        return StringEscapeUtils.escapeXml10(words);
    }
}
