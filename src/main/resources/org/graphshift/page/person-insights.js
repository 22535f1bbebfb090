// What is inferred about one person, in the dates of their list of contacts and apart from it.
import { card, h, hint, notice } from "./dom.js";
import { DAY, dates, instant, period, plural } from "./format.js";
import { evidenceColumns, following, predicted } from "./insights.js";
import { href } from "./route.js";
import { source } from "./source.js";
import { table } from "./table.js";

const when = (insight) => period(insight.windowStart, insight.windowEnd);

export function personInsights(network, person, asked, latest) {
  if (!latest) return null;
  const { from = "0001-01-01", to = "9999-01-01" } = asked;
  // A window that touches the dates may start earlier, and in any zone.
  const margin = DAY + Date.parse(latest.end) - Date.parse(latest.start);
  const [first, last] = [Date.parse(from) - margin, Date.parse(to) + 2 * DAY];
  if (Number.isNaN(first + last)) return null;
  const touches = ({ windowStart, windowEnd }) => {
    const own = dates(windowStart, windowEnd);
    return own.to >= from && own.from <= to;
  };
  const link = (node) => h("a", { href: href({ network, person: node, choices: asked }) }, node);
  return following(
    async () => (await source.insights(network, instant(first), instant(last), person)).filter(touches),
    (windows) => h("div.top", null, missed(person, windows, link), place(windows, link)),
  );
}

function missed(person, windows, link) {
  const pairs = windows.flatMap((insight) =>
    insight.predictedContacts.map((pair) => ({ ...pair, other: pair.nodes.find((node) => node !== person), insight })),
  );
  const columns = [
    { name: "May have met", value: (row) => row.other, show: (row) => link(row.other) },
    { name: "Window", value: (row) => row.insight.windowStart, show: (row) => when(row.insight) },
    ...evidenceColumns,
  ];
  const rows = d3.sort(pairs, (row) => -row.score);
  const list = rows.length > 0 && table("Predicted missed contacts", columns, rows);
  const lacking = windows.filter(({ status }) => !["ready", "too_small"].includes(status));
  return card(
    "Likely missed contacts",
    [predicted(), list.csv],
    lacking.length > 0 &&
      notice(`No predictions for ${plural(lacking.length, "window")} in these dates: ${lacking.at(-1).reason}.`),
    hint(
      list
        ? "No contact was recorded in the window named. The score ranks; it is no probability."
        : "None in these dates.",
    ),
    list,
  );
}

function place(windows, link) {
  const insight = windows.findLast(({ nodes }) => nodes.length > 0);
  if (!insight) return null;
  const { community, similar } = insight.nodes[0];
  const columns = [
    { name: "Person", value: (row) => row.node, show: (row) => link(row.node) },
    { name: "Similarity", value: (row) => row.similarity, show: (row) => row.similarity.toFixed(2) },
  ];
  const list = similar.nodes.length > 0 && table("Most similar people", columns, similar.nodes);
  const changes = windows.flatMap((each) =>
    each.communityChanges.map(({ summary }) => h("li", null, `${when(each)}: ${summary}`)),
  );
  return card(
    "Most similar people",
    list.csv,
    hint(`By whom they meet and by their groups, on ${when(insight)}.`),
    list,
    insight.predictedGroups.map(({ attribute, group, nodes }) =>
      h("p", null, `Likely ${attribute}: ${group}, with ${d3.format(".0%")(nodes[0].share)} of the vote `, predicted()),
    ),
    h("p", null, community === null ? "In no community." : `In community ${community}.`),
    changes.length > 0 && h("ul.plain", null, changes),
  );
}
