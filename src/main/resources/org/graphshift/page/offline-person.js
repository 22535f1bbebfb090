// Looks one person up in the frames of a report file, with the answers of the API's features and contacts.
import { DAY, wall } from "./format.js";

const row = (columns, place) =>
  Object.fromEntries(
    Object.entries(columns)
      .map(([name, column]) => [name, column[place]])
      .filter(([, value]) => value !== ""),
  );

export async function featuresIn(windows, terms, person) {
  const answer = { attributes: {}, windows: [] };
  const formulas = new Set();
  for (const window of windows.filter((each) => each.frame)) {
    const frame = await window.frame();
    const place = frame.nodes.indexOf(person);
    answer.windows.push({ start: window.start, values: place < 0 ? null : row(frame.features, place) });
    if (place >= 0) answer.attributes = row(frame.attributes, place);
    for (const formula of Object.keys(frame.features)) formulas.add(formula);
  }
  const term = (formula) => terms.find((each) => each.formula === formula) ?? { formula, words: formula };
  return { ...answer, features: [...formulas].map(term) };
}

/** As graph.ContactTrace, with `lacking`: how many of the windows asked for are not in the file. */
export async function contactsIn(windows, dayStart, person, { from, to, minMinutes }) {
  if (from && to && from > to) throw new Error(`the first date, ${from}, is after the last, ${to}`);
  const first = from ? Date.parse(`${from}T${dayStart}Z`) : -Infinity;
  const last = to ? Date.parse(`${to}T${dayStart}Z`) + DAY : Infinity;
  const asked = windows.filter((window) => wall(window.stepStart) < last && wall(window.end) > first);
  const held = asked.filter((window) => window.frame);
  const met = new Map();
  for (const { stepStart: start, frame: load } of held) {
    const { nodes, edges, attributes } = await load();
    const place = nodes.indexOf(person);
    // Sliding windows overlap, so only the latest step of each counts.
    const seconds = edges.stepWeights ?? edges.weights;
    edges.sources.forEach((source, edge) => {
      if (seconds[edge] === null || (source !== place && edges.targets[edge] !== place)) return;
      const other = source === place ? edges.targets[edge] : source;
      const before = met.get(nodes[other]) ?? { node: nodes[other], minutes: 0, windows: 0, firstWindow: start };
      met.set(nodes[other], {
        ...before,
        attributes: row(attributes, other),
        minutes: before.minutes + seconds[edge] / 60,
        windows: before.windows + (before.lastWindow === start ? 0 : 1),
        lastWindow: start,
      });
    });
  }
  const listed = [...met.values()].filter((contact) => contact.minutes + 1e-9 >= Number(minMinutes ?? 0));
  return {
    from: held[0]?.stepStart ?? null,
    until: held.at(-1)?.end ?? null,
    seen: met.size > 0,
    belowMinimum: met.size - listed.length,
    lacking: asked.length - held.length,
    nodes: d3.sort(
      listed,
      (contact) => -Math.round(contact.minutes * 60_000),
      (contact) => contact.node,
    ),
  };
}

/** Only what an insight says of one person. */
export function about(insight, person) {
  const theirs = (rows) => rows.filter((row) => row.node === person);
  const naming = (rows) => rows.filter((row) => row.nodes.includes(person));
  return {
    ...insight,
    nodes: theirs(insight.nodes),
    predictedContacts: naming(insight.predictedContacts),
    predictedGroups: insight.predictedGroups
      .map((group) => ({ ...group, nodes: theirs(group.nodes) }))
      .filter((group) => group.nodes.length > 0),
    communityChanges: naming(insight.communityChanges),
  };
}
