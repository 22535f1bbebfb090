// The list of networks, worst first, and what to do while there are none.
import { severity } from "./alerts.js";
import { card, h, hint, slot } from "./dom.js";
import { named, score } from "./format.js";
import { href } from "./route.js";
import { table } from "./table.js";

const link = ({ network }, words = network) => h("a", { href: href({ network }) }, words);

function state(standing) {
  if (standing.failure) return "failing";
  if (standing.severity) return standing.severity;
  if (!standing.latest) return "waiting";
  return standing.latest.learning ? "learning" : "quiet";
}

function badge(standing) {
  const name = state(standing);
  return standing.failure ? h("span.badge.critical", null, "Failing") : severity(name);
}

const COLUMNS = [
  { name: "Network", value: (row) => row.network, show: link },
  { name: "State", value: state, show: badge },
  { name: "Open alerts", value: (row) => row.openAlerts },
  {
    name: "Latest open alert",
    value: (row) => row.failure ?? row.summary,
    show: (row) => row.failure ?? (row.summary && link(row, row.summary)),
  },
  {
    name: "Last window",
    value: (row) => row.latest?.start,
    show: (row) => (row.latest ? named(row.latest) : row.waitingFor),
  },
  { name: "Score", value: (row) => row.latest?.score, show: (row) => score(row.latest?.score) },
  { name: "People", value: (row) => row.latest?.people },
];

export function networksPage() {
  const element = slot("page");
  element.update = (networks, unknown) =>
    element.show([unknown, networks.map((row) => COLUMNS.map((column) => column.value(row)))], () => {
      const list = table("Networks", COLUMNS, networks, 200);
      return [
        unknown !== undefined && h("p.notice", null, `There is no network called ${unknown}.`),
        networks.length ? h("div.networks", null, card("Networks, worst first", list.csv, list)) : empty(),
      ];
    });
  return element;
}

function empty() {
  const code = (text) => h("pre", null, h("code", null, text));
  return h(
    "section.card.empty",
    null,
    h("h2.sentence", null, "No contacts have arrived yet"),
    h("p", null, "Send a file with a time and two people in each row. Columns and time formats are found for you."),
    code("graphshift send contacts.csv --network school"),
    h("p", null, "Or write a record for each contact to the Kafka topic ", h("code", null, "graphshift.edges"), "."),
    code('{"time": "2024-02-05T09:30:20Z", "source": "a", "target": "b"}'),
    h("p", null, "With no data at hand, try a simulated school."),
    code("graphshift generate school > school.csv\ngraphshift send school.csv --network school"),
    hint("This page fills in by itself as soon as something arrives."),
  );
}
