// What happened in one window, and whom it concerns.
import { outcome, severity } from "./alerts.js";
import { fill, h, hint, notice } from "./dom.js";
import { caveats, changes, details, figures, personLink } from "./facts.js";
import { capital, count, moment, named, number, people, score } from "./format.js";
import { source } from "./source.js";
import { attributeColumns, table } from "./table.js";

/** The report is missing for old windows of a very long report file. */
export function story(view) {
  const { tick, report } = view;
  const facts = [
    tick.score !== null && `score ${score(tick.score)}, threshold ${score(tick.threshold)}`,
    tick.revision > 0 && "revised by late events",
  ];
  return h(
    "section.card.story",
    null,
    h(
      "p.line",
      null,
      tick.alert ? severity(tick.alert.severity) : h("span.badge", null, tick.tooLarge ? "Too large" : "No alert"),
      h("strong", null, named(tick)),
      h("span.soft", null, facts.filter(Boolean).join(" · ")),
    ),
    h("h2.sentence", null, tick.alert?.summary ?? quiet(tick)),
    figures(view),
    report ? caveats(view) : notice("This file has no room for the details of windows this old."),
    tick.alerts.map((alert, i) => [
      i > 0 && h("div.line.further", null, severity(alert.severity), h("h2.sentence", null, alert.summary)),
      alerted(view, alert),
    ]),
    report && [!tick.alert && changes(view), h("div.folds", null, tick.alert && changes(view), details(view))],
  );
}

function quiet(tick) {
  if (tick.tooLarge) return `The ${count(tick.events)} events of this window were not analysed.`;
  if (tick.events === 0) return "No contacts were recorded.";
  if (tick.excluded) return "This window is known to be unusual.";
  if (tick.learning) return "Still learning what is usual for windows like this one.";
  return tick.score >= tick.threshold
    ? "This window is unusual, but it raised no new alert."
    : "Nothing stands out from what is usual.";
}

function alerted(view, alert) {
  const { seesNodes } = view;
  const groups = alert.groups.map((share) =>
    h(
      "li",
      null,
      h("strong", null, `${share.attribute} ${share.group}`),
      ` ${share.involved} of ${people(share.present)}`,
    ),
  );
  return [
    h(
      "div.facts",
      null,
      h("div", null, h("h3", null, capital(alert.measure)), against(alert)),
      groups.length > 0 && h("div", null, h("h3", null, "Groups involved"), h("ul.plain", null, groups)),
      h("div", null, h("h3", null, "Since then"), h("p", null, outcome(alert)), acknowledgement(alert, seesNodes)),
    ),
    seesNodes
      ? involved(view, alert)
      : notice("Your token sees aggregates only, so the people involved are not listed."),
  ];
}

function against({ kind, observed, usual, windows }) {
  const most = Math.max(Math.abs(observed), Math.abs(usual)) || 1;
  const row = (label, value) => {
    const bar = h(`span.amount.${label.toLowerCase()}`);
    bar.style.width = `${(100 * Math.abs(value)) / most}%`;
    return [h("span.soft", null, label), h("span", null, bar), h("strong", null, number(value))];
  };
  return [
    h("div.against", null, row("Observed", observed), row(kind === "limit" ? "Limit" : "Usual", usual)),
    windows > 1 && hint(`The evidence built up over ${count(windows)} windows.`),
  ];
}

function acknowledgement(alert, seesNodes) {
  if (alert.acknowledged) {
    const { time, note } = alert.acknowledged;
    return h("p.acknowledged", null, `Acknowledged ${moment(time)} UTC`, note && `: ${note}`);
  }
  if (!source.live || !seesNodes) return null;
  const note = h("input", {
    id: `note-${alert.id}`,
    placeholder: "Note (optional)",
    "aria-label": "Note",
    autocomplete: "off",
  });
  const answer = h("p.hint", { role: "status" });
  const onsubmit = (event) => {
    event.preventDefault();
    source.acknowledge(alert.id, note.value).then(
      () => fill(answer, "Sent. It shows here in a moment."),
      (error) => fill(answer, `Not acknowledged: ${error.message}.`),
    );
  };
  return [h("form.line", { onsubmit }, note, h("button.primary", null, "Acknowledge")), answer];
}

function involved(view, alert) {
  if (alert.nodes.length === 0) return null;
  const list = table(
    "People involved",
    [
      { name: "Person", value: (row) => row.node, show: (row) => personLink(view, row.node) },
      ...attributeColumns(alert.nodes, (row) => row.groups),
      { name: "Why", value: (row) => row.why },
      { name: "Score", value: (row) => row.score },
    ],
    alert.nodes,
    5,
  );
  return [h("header", null, h("h3", null, "The people most involved"), list.csv), list];
}
