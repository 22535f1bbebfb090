// What a report says of any window, with or without an alert: how well it was observed, and what changed.
import { h, hint, notice } from "./dom.js";
import { capital, dates, named, number, people, period, plural } from "./format.js";
import { href } from "./route.js";
import { attributeColumns, table } from "./table.js";

const NAMED = 5;

/** A link to whom a person met in a window. */
export const personLink = ({ network, tick }, person) =>
  h("a.person", { href: href({ network, person, choices: dates(tick.start, tick.end) }) }, person);

export function figures({ tick, report }) {
  if (tick.events === 0 || tick.tooLarge) return null;
  const { coverage, exposure } = report ?? {};
  const usual = coverage?.usualHours == null ? "" : ` (usually ${number(coverage.usualHours)})`;
  const step = tick.stepStart === tick.start ? "" : ` in its latest step, ${period(tick.stepStart, tick.end)}`;
  return hint(
    [
      people(tick.people),
      `${plural(tick.edges, "pair")} in contact`,
      exposure && `${number(exposure.minutesPerPerson)} minutes a person`,
      exposure &&
        `${plural(exposure.close.contacts, "close contact")} (${number(exposure.close.leastMinutes)} minutes or more)`,
      coverage && `${number(coverage.hours)} ${coverage.hours === 1 ? "hour" : "hours"} observed${step}${usual}`,
    ]
      .filter(Boolean)
      .join(" · "),
  );
}

/** What the reader must know before trusting the figures. */
export function caveats({ report: { changes, coverage, excluded } }) {
  const gaps = changes.filter((change) => change.kind === "coverage").map((change) => change.summary);
  return [
    (gaps.length > 0 || coverage.partial) && notice(gaps.join(" ") || "Records are missing for part of this window."),
    excluded &&
      notice(
        "This window is excluded, so the monitor learns nothing from it",
        excluded.note ? `: ${excluded.note}` : ".",
      ),
  ];
}

export function changes(view) {
  const { report, history, tick } = view;
  const told = report.changes.filter((change) => change.kind !== "coverage");
  if (told.length === 0) return null;
  const since = report.changesSince && history.at(report.changesSince);
  const item = ({ summary, nodes }) =>
    h(
      "li",
      null,
      summary,
      nodes.slice(0, NAMED).map((person, i) => [i === 0 ? " " : ", ", personLink(view, person.node)]),
      nodes.length > NAMED && h("span.soft", null, " and others"),
    );
  const heading = since ? `What changed since ${named(since)}` : "What changed";
  const list = h("ul.changes", null, told.map(item));
  return tick.alert ? fold("changes", heading, list) : [h("h3", null, heading), list];
}

export function details(view) {
  const { evidence, exposure, limits } = view.report;
  const column = (name, field) => ({ name, value: (row) => row[field] });
  const people = (title, { nodes }) =>
    folded(title, nodes, [
      { ...column("Person", "node"), show: (row) => personLink(view, row.node) },
      ...attributeColumns(nodes, (row) => row.groups),
      column("Minutes", "minutes"),
      column("With other groups", "minutesAcrossGroups"),
      column("Contacts", "contacts"),
      column("Close contacts", "closeContacts"),
    ]);
  return [
    people("Longest in contact", exposure.mostMinutes),
    people("Longest with other groups", exposure.mostAcrossGroups),
    folded("Limits", limits, [
      column("Limit", "limit"),
      column("Observed", "observed"),
      column("At most", "above"),
      column("Unit", "unit"),
      { name: "State", value: (row) => (row.exceeded ? "exceeded" : row.applies ? "kept" : "a group was absent") },
    ]),
    folded(
      "Every check behind the score",
      d3.sort(evidence, (row) => -row.score),
      [
        { name: "Check", value: (row) => capital(row.channel.replaceAll("_", " ")) },
        column("Observed", "observed"),
        column("Usual", "usual"),
        column("Spreads from usual", "deviation"),
        column("Score", "score"),
        { name: "State", value: (row) => (row.learning ? "learning" : "") },
      ],
    ),
  ];
}

const opened = new Set();

/** Stays open from one window to the next. */
function fold(name, heading, ...content) {
  const ontoggle = (event) => (event.target.open ? opened.add(name) : opened.delete(name));
  return h("details", { open: opened.has(name), ontoggle }, h("summary", null, heading), content);
}

function folded(title, rows, columns) {
  if (rows.length === 0) return null;
  const list = table(title, columns, rows);
  return fold(title, title, list, list.csv);
}
