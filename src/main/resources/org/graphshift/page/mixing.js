// How much each two groups met, and how that changed.
import { add, addEach, diverging, drawing, figure, ramp, shorten, textWidth, tips } from "./chart.js";
import { h, hint, select } from "./dom.js";
import { count, instant, named, natural, people } from "./format.js";
import { changed, go } from "./route.js";
import { csvButton } from "./table.js";

/** What a matrix can show: where a report has it, and how its numbers are written. */
const MEASURES = [
  { key: "pairs", name: "Pairs in contact", field: "contacts", of: (report) => report.groups, format: count },
  {
    key: "minutes",
    name: "Minutes per person",
    field: "minutesPerPerson",
    of: (report) => report.exposure.groups,
    format: d3.format(",.1f"),
  },
];

export async function mixing({ tick, report, history, choices }) {
  const measure = MEASURES.find((each) => each.key === choices.measure) ?? MEASURES[0];
  const all = report && tick.edges > 0 ? measure.of(report) : [];
  const now = all.find((each) => each.attribute === choices.groups) ?? all[0];
  if (!now) return null;
  // A weekday set against a weekend would show only that it is busier.
  const other = history.at(choices.background ?? tick.like ?? report.contrast?.backgroundStart);
  const earlier = other && (await history.report(other));
  const before = earlier && measure.of(earlier).find((each) => each.attribute === now.attribute);
  const names = [...new Set([...now.groups, ...(before?.groups ?? [])])].sort(natural);
  const value = (of, a, b) => of[measure.field][of.groups.indexOf(a)]?.[of.groups.indexOf(b)] ?? 0;
  const cells = d3.cross(names, names, (a, b) => ({
    a,
    b,
    now: value(now, a, b),
    before: before && value(before, a, b),
  }));
  const lines = (cell) => [
    `${cell.a} (${people(now.people[now.groups.indexOf(cell.a)] ?? 0)}) with ${cell.a === cell.b ? "each other" : cell.b}`,
    `${named(tick)}: ${measure.format(cell.now)}`,
    before && `${named(other)}: ${measure.format(cell.before)}`,
  ];
  const columns = [
    { name: now.attribute, value: (cell) => cell.a },
    { name: "with", value: (cell) => cell.b },
    { name: measure.key, value: (cell) => cell.now },
    { name: `${measure.key} before`, value: (cell) => cell.before },
  ];
  const choose = (id, label, options, chosen) =>
    Object.assign(
      select(id, options, chosen, (next) => go(changed({ [id]: next }, { start: instant(tick.start) }))),
      { ariaLabel: label },
    );
  const tools = [
    choose(
      "measure",
      "Measure",
      MEASURES.map(({ key, name }) => [key, name]),
      measure.key,
    ),
    all.length > 1 &&
      choose(
        "groups",
        "Group by",
        all.map(({ attribute }) => [attribute, attribute]),
        now.attribute,
      ),
    csvButton(
      "Group mixing",
      () => columns,
      () => cells,
    ),
  ];
  const about = measure.name.toLowerCase();
  return [
    h("h2.chapter", null, "How the groups mixed"),
    h(
      "div.two",
      null,
      figure(
        `By ${now.attribute}`,
        { tools, about: `${about}, ${named(tick)}` },
        amounts(names, cells, lines, measure.format),
      ),
      before
        ? figure(
            `Change from ${named(other)}`,
            { about: `${about} on ${named(tick)}` },
            changes(names, cells, lines, measure.format),
          )
        : h("div.card", null, hint("There is no earlier window with these groups to set it against.")),
    ),
  ];
}

function amounts(names, cells, lines, format) {
  const most = d3.max(cells, (cell) => cell.now) || 1;
  return matrix(names, cells, lines, {
    share: (cell) => cell.now / most,
    colour: (share) => `color-mix(in oklab, var(--accent) ${Math.round(100 * share)}%, var(--cell))`,
    text: (cell) => format(cell.now),
    key: [(share) => share, "0", format(most)],
  });
}

function changes(names, cells, lines, format) {
  const change = (cell) => cell.now - cell.before;
  const most = d3.max(cells, (cell) => Math.abs(change(cell))) || 1;
  return matrix(names, cells, lines, {
    share: (cell) => change(cell) / most,
    colour: diverging,
    text: (cell) => `${change(cell) > 0 ? "+" : ""}${format(change(cell))}`,
    key: [(share) => 2 * share - 1, `${format(most)} less`, `${format(most)} more`],
  });
}

function matrix(names, cells, lines, { share, colour, text, key: [shareAt, low, high] }) {
  return drawing("Mixing matrix", (svg, width) => {
    const left = Math.min(110, d3.max(names, (name) => textWidth(name)) + 12);
    const x = d3.scaleBand(names, [left, width]);
    const slanted = left - 12 > 1.3 * x.step();
    const top = slanted ? left : 20;
    const y = d3.scaleBand(names, [top, top + names.length * Math.max(13, Math.min(34, x.step()))]);
    const middle = (scale, name) => scale(name) + scale.bandwidth() / 2;
    const label = (name) => shorten(name, left - 8);
    addEach(svg, names, "text", { x: left - 6, y: (name) => middle(y, name) + 4, "text-anchor": "end" }).text(label);
    addEach(svg, names, "text", {
      transform: (name) => `translate(${middle(x, name) + (slanted ? 4 : 0)},${top - 6}) rotate(${slanted ? -90 : 0})`,
      "text-anchor": slanted ? "start" : "middle",
    }).text(label);
    const marks = addEach(svg, cells, "g", { transform: (cell) => `translate(${x(cell.b)},${y(cell.a)})` });
    add(marks, "rect", { width: x.bandwidth() - 1, height: y.bandwidth() - 1, rx: 2 }).style("fill", (cell) =>
      colour(share(cell)),
    );
    if (x.bandwidth() > 34) {
      add(marks, "text", { x: x.bandwidth() / 2, y: y.bandwidth() / 2 + 4, "text-anchor": "middle" })
        .classed("inverse", (cell) => Math.abs(share(cell)) > 0.7)
        .text(text);
    }
    tips(marks, lines);
    ramp(svg, left, y.range()[1] + 10, (at) => colour(shareAt(at)), low, high);
    return y.range()[1] + 24;
  });
}
