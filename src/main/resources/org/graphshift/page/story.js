// What happened in one window, and whom it concerns.
import { STATUS, severity } from "./alerts.js";
import { fill, h, hint, notice } from "./dom.js";
import { capital, count, dates, moment, named, number, people, plural } from "./format.js";
import { href } from "./route.js";
import { source } from "./source.js";
import { attributeColumns, table } from "./table.js";

/** The report is missing for old windows of a very long report file. */
export function story(tick, report, seesNodes) {
  const alert = tick.alert;
  const facts = [
    named(tick),
    tick.events ? `${people(tick.people)}, ${plural(tick.edges, "pair")} in contact` : "no data",
    tick.score !== null && `score ${number(tick.score)}, threshold ${number(tick.threshold)}`,
    tick.revision > 0 && "revised by late events",
  ];
  return h(
    "section.card.story",
    null,
    h(
      "p.line",
      null,
      alert ? severity(alert.severity) : h("span.badge", null, "No alert"),
      h("span.soft", null, facts.filter(Boolean).join(" · ")),
    ),
    alert ? alerted(alert, seesNodes) : h("h2.sentence", null, quiet(tick)),
    changes(report),
    report ? evidence(report) : notice("This file has no room for the details of windows this old."),
  );
}

function quiet(tick) {
  if (tick.events === 0) return "No contacts were recorded.";
  if (tick.learning) return "Still learning what is usual for windows like this one.";
  return tick.score >= tick.threshold
    ? "This window is unusual, but it raised no new alert."
    : "Nothing stands out from what is usual.";
}

function changes(report) {
  const sentences = (report?.changes ?? []).map((change) => h("li", null, change.summary));
  return sentences.length > 0 && [h("h3", null, "What changed"), h("ul.changes", null, sentences)];
}

function alerted(alert, seesNodes) {
  const groups = alert.groups.map((share) =>
    h(
      "li",
      null,
      h("strong", null, `${share.attribute} ${share.group}`),
      ` ${share.involved} of ${people(share.present)}`,
    ),
  );
  return [
    h("h2.sentence", null, alert.summary),
    h(
      "div.facts",
      null,
      h("div", null, h("h3", null, capital(alert.measure)), against(alert)),
      groups.length > 0 && h("div", null, h("h3", null, "Groups involved"), h("ul.plain", null, groups)),
      h(
        "div",
        null,
        h("h3", null, "Since then"),
        h("p", null, STATUS[alert.status]),
        acknowledgement(alert, seesNodes),
      ),
    ),
    seesNodes ? involved(alert) : notice("Your token sees aggregates only, so the people involved are not listed."),
  ];
}

function against({ observed, usual, windows }) {
  const most = Math.max(Math.abs(observed), Math.abs(usual)) || 1;
  const row = (label, value) => {
    const bar = h(`span.amount.${label.toLowerCase()}`);
    bar.style.width = `${(100 * Math.abs(value)) / most}%`;
    return [h("span.soft", null, label), h("span", null, bar), h("strong", null, number(value))];
  };
  return [
    h("div.against", null, row("Observed", observed), row("Usual", usual)),
    windows > 1 && hint(`The evidence built up over ${count(windows)} windows.`),
  ];
}

function acknowledgement(alert, seesNodes) {
  if (alert.acknowledged) {
    const { time, note } = alert.acknowledged;
    return h("p.acknowledged", null, `Acknowledged ${moment(time)} UTC`, note && `: ${note}`);
  }
  if (!source.live || !seesNodes) return null;
  const note = h("input", { id: "note", placeholder: "Note (optional)", "aria-label": "Note", autocomplete: "off" });
  const outcome = h("p.hint", { role: "status" });
  const onsubmit = (event) => {
    event.preventDefault();
    source.acknowledge(alert.id, note.value).then(
      () => fill(outcome, "Sent. It shows here in a moment."),
      (error) => fill(outcome, `Not acknowledged: ${error.message}.`),
    );
  };
  return [h("form.line", { onsubmit }, note, h("button.primary", { id: "acknowledge" }, "Acknowledge")), outcome];
}

function involved(alert) {
  if (alert.nodes.length === 0) return null;
  const link = (row) =>
    href({ network: alert.network, person: row.node, choices: dates(alert.windowStart, alert.windowEnd) });
  const list = table(
    "People involved",
    [
      { name: "Person", value: (row) => row.node, show: (row) => h("a", { href: link(row) }, row.node) },
      ...attributeColumns(alert.nodes, (row) => row.groups),
      { name: "Why", value: (row) => row.why },
      { name: "Score", value: (row) => row.score },
    ],
    alert.nodes,
    5,
  );
  return [h("header", null, h("h3", null, "The people most involved"), list.csv), list];
}

function evidence(report) {
  if (report.evidence.length === 0) return null;
  const list = table(
    "Evidence",
    [
      { name: "Check", value: (row) => capital(row.channel.replaceAll("_", " ")) },
      { name: "Observed", value: (row) => row.observed },
      { name: "Usual", value: (row) => row.usual },
      { name: "Spreads from usual", value: (row) => row.deviation },
      { name: "Score", value: (row) => row.score },
      { name: "State", value: (row) => (row.learning ? "learning" : "") },
    ],
    d3.sort(report.evidence, (row) => -row.score),
    6,
  );
  return h(
    "details",
    { open: !report.alert && !report.changes?.length },
    h("summary", null, "Every check of this window"),
    h("header", null, hint("The highest of these scores is the window's."), list.csv),
    list,
  );
}
