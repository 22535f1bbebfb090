// What is inferred from a window: how its communities changed, and what the badges and the register probably missed.
import { card, h, hint, notice, slot } from "./dom.js";
import { personLink } from "./facts.js";
import { count, instant, people, plural } from "./format.js";
import { source } from "./source.js";
import { table } from "./table.js";

const RETRY_MILLIS = 3000;
const NAMES = 5;

export const predicted = () => h("span.badge.predicted", null, "Predicted, not recorded");

/** Shows the insights that a question returns, and asks again for as long as any is pending. Nothing if they are off. */
export async function following(ask, build) {
  const element = slot("following");
  const show = async (windows) => {
    const statuses = windows.map((each) => each.status);
    await element.show(statuses, () => build(windows));
    const again = () => element.isConnected && ask().then(show, () => setTimeout(again, RETRY_MILLIS));
    if (statuses.includes("pending")) setTimeout(again, RETRY_MILLIS);
  };
  const first = await ask();
  if (first.every((each) => each.status === "off")) return null;
  await show(first);
  return element;
}

export function insights(view) {
  const { network, tick, seesNodes } = view;
  if (!seesNodes || tick.edges === 0) return null;
  return following(
    () => source.insights(network, instant(tick.start), instant(tick.time + 1000)),
    ([insight]) => [h("h2.chapter", null, "What the contacts suggest"), cards(view, insight)],
  );
}

function cards(view, insight) {
  if (insight.status !== "ready") return notice(`Nothing here: ${insight.reason}.`);
  const beside = h("div.stack", null, communities(view, insight), groups(view, insight));
  return h("div.two", null, missed(view, insight), beside);
}

export const evidenceColumns = [
  { name: "Predicted score", value: (row) => row.score, show: (row) => row.score.toFixed(2) },
  { name: "Shared contacts", value: (row) => row.sharedContacts },
  { name: "Recent windows met", value: (row) => row.metBefore },
];

function missed(view, { predictedContacts }) {
  const end = (name, i) => ({ name, value: (row) => row.nodes[i], show: (row) => personLink(view, row.nodes[i]) });
  const columns = [end("Person", 0), end("May have met", 1), ...evidenceColumns];
  const list = predictedContacts.length > 0 && table("Predicted missed contacts", columns, predictedContacts);
  return card(
    "Likely missed contacts",
    [predicted(), list.csv],
    hint(
      list
        ? "No contact was recorded between these people in this window. The score ranks the pairs; it is no probability."
        : "No pair without a recorded contact shares a contact or a past.",
    ),
    list,
  );
}

function communities(view, { nodes, communityChanges }) {
  const members = nodes.filter((row) => row.community !== null);
  const sorted = d3.sort(members, (row) => row.community);
  const columns = [
    { name: "Community", value: (row) => row.community },
    { name: "Person", value: (row) => row.node, show: (row) => personLink(view, row.node) },
  ];
  const list = members.length > 0 && table("Communities", columns, sorted);
  const total = plural(new Set(members.map((row) => row.community)).size, "community", "communities");
  const names = (ids) => [
    ids.slice(0, NAMES).map((id, i) => [i > 0 && ", ", personLink(view, id)]),
    ids.length > NAMES && ` and ${count(ids.length - NAMES)} more`,
  ];
  const changeColumns = [
    { name: "Change", value: (row) => row.summary },
    { name: "Who", value: (row) => row.nodes.join(", "), show: (row) => names(row.nodes) },
  ];
  const changes = communityChanges.length > 0 && table("Community changes", changeColumns, communityChanges, 6);
  return card(
    "Community drift",
    changes.csv,
    changes || h("p", null, "No community changed."),
    hint("A change shows in the second window that has it."),
    list && h("details", null, h("summary", null, `${people(members.length)} in ${total}`), list, list.csv),
  );
}

function groups(view, { predictedGroups }) {
  const rows = predictedGroups.flatMap(({ nodes, ...group }) => nodes.map((member) => ({ ...group, ...member })));
  if (rows.length === 0) return null;
  const columns = [
    { name: "Person", value: (row) => row.node, show: (row) => personLink(view, row.node) },
    { name: "Missing", value: (row) => row.attribute },
    { name: "Predicted group", value: (row) => row.group },
    { name: "Share of the vote", value: (row) => row.share, show: (row) => d3.format(".0%")(row.share) },
  ];
  const list = table("Predicted groups", columns, rows, 5);
  return card("Likely groups", [predicted(), list.csv], list);
}
