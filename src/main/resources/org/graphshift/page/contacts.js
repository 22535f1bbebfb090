// Whom one person met between two dates, for at least some minutes.
import { card, field, h, hint, notice } from "./dom.js";
import { DAY, dates, day, isoDate, moment, people, plural } from "./format.js";
import { changed, go, href } from "./route.js";
import { source } from "./source.js";
import { attributeColumns, table } from "./table.js";

const DEFAULT_DAYS = 7;

/** The choices, with the last week unless they name a date. */
export function withDates(given, latest) {
  const last = latest && dates(latest.start, latest.end).to;
  const recent = last && { from: isoDate(Date.parse(last) - (DEFAULT_DAYS - 1) * DAY), to: last };
  return given.from || given.to ? given : { ...given, ...recent };
}

export async function contacts(network, person, given, latest) {
  const asked = withDates(given, latest);
  const input = (name, attributes) => h("input", { id: name, name, value: asked[name], ...attributes });
  const onsubmit = (event) => {
    event.preventDefault();
    go(changed(Object.fromEntries(new FormData(event.target))));
  };
  const form = h(
    "form.controls",
    { onsubmit },
    field("From", input("from", { type: "date", required: true })),
    field("To, inclusive", input("to", { type: "date", required: true })),
    field("Least minutes in all", input("minMinutes", { type: "number", min: 0, step: "any", placeholder: "0" })),
    h("button.primary", { id: "list-contacts" }, "List contacts"),
  );
  try {
    const answer = await source.contacts(network, person, asked);
    const list = answer.nodes.length > 0 && table("Contacts", columns(network, answer.nodes, asked), answer.nodes, 12);
    return card("Contacts", list.csv, form, summary(answer), list);
  } catch (error) {
    return card("Contacts", null, form, h("p.notice.failure", { role: "alert" }, `No list: ${error.message}.`));
  }
}

function summary({ from, until, seen, nodes, belowMinimum, lacking }) {
  const warning =
    lacking > 0 &&
    notice(
      `Incomplete: this file lacks the contacts of ${plural(lacking, "window")} in these dates. graphshift contacts has them.`,
    );
  if (from === null) return warning || hint("No stored window touches these dates.");
  const time = `from ${moment(from)} until ${moment(until)}`;
  const more = belowMinimum > 0 ? `, and ${people(belowMinimum)} more for less than the least minutes` : "";
  return [warning, h("p", null, seen ? `Met ${people(nodes.length)} ${time}${more}.` : `Not seen ${time}.`)];
}

function columns(network, rows, choices) {
  const link = (row) => h("a", { href: href({ network, person: row.node, choices }) }, row.node);
  return [
    { name: "Person", value: (row) => row.node, show: link },
    ...attributeColumns(rows, (row) => row.attributes),
    { name: "Minutes", value: (row) => row.minutes, show: (row) => row.minutes.toFixed(1) },
    { name: "Windows", value: (row) => row.windows },
    { name: "First", value: (row) => row.firstWindow, show: (row) => day(row.firstWindow) },
    { name: "Last", value: (row) => row.lastWindow, show: (row) => day(row.lastWindow) },
  ];
}
