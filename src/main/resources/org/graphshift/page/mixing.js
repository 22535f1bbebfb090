// How much each two groups met, and how that changed.
import { add, addEach, diverging, drawing, figure, ramp, shorten, textWidth, tips } from "./chart.js";
import { h, hint, select } from "./dom.js";
import { count, instant, named, natural, people, plural } from "./format.js";
import { changed, go } from "./route.js";
import { csvButton } from "./table.js";

const change = d3.format("+,d");

export async function mixing({ tick, report, history, choices }) {
  const now = report?.groups.find((each) => each.attribute === choices.groups) ?? report?.groups[0];
  if (!now || tick.edges === 0) return null;
  // A weekday set against a weekend would show only that it is busier.
  const other = history.at(choices.background ?? tick.like ?? report.contrast?.backgroundStart);
  const before = other && (await history.report(other))?.groups.find((each) => each.attribute === now.attribute);
  const names = [...new Set([...now.groups, ...(before?.groups ?? [])])].sort(natural);
  const pairs = (matrix, a, b) => matrix.contacts[matrix.groups.indexOf(a)]?.[matrix.groups.indexOf(b)] ?? 0;
  const present = (name) => people(now.people[now.groups.indexOf(name)] ?? 0);
  const cells = d3.cross(names, names, (a, b) => ({
    a,
    b,
    now: pairs(now, a, b),
    before: before && pairs(before, a, b),
  }));
  const lines = (cell) => [
    cell.a === cell.b ? `Within ${cell.a} (${present(cell.a)})` : `${cell.a} with ${cell.b}`,
    `${plural(cell.now, "pair")} on ${named(tick)}`,
    before && `${plural(cell.before, "pair")} on ${named(other)}`,
  ];
  const columns = [
    { name: now.attribute, value: (cell) => cell.a },
    { name: "with", value: (cell) => cell.b },
    { name: "pairs", value: (cell) => cell.now },
    { name: "pairs before", value: (cell) => cell.before },
  ];
  const tools = [
    report.groups.length > 1 && chooser(report, now, tick),
    csvButton(
      "Group mixing",
      () => columns,
      () => cells,
    ),
  ];
  const most = d3.max(cells, (cell) => cell.now) || 1;
  const moved = d3.max(cells, (cell) => Math.abs(cell.now - cell.before)) || 1;
  const amounts = matrix(names, cells, lines, {
    share: (cell) => Math.sqrt(cell.now / most),
    colour: (share) => `color-mix(in oklab, var(--accent) ${Math.round(100 * share)}%, var(--cell))`,
    text: (cell) => count(cell.now),
    key: [(share) => share, "0", count(most)],
  });
  const changes = matrix(names, cells, lines, {
    share: (cell) => (cell.now - cell.before) / moved,
    colour: diverging,
    text: (cell) => (cell.now === cell.before ? "0" : change(cell.now - cell.before)),
    key: [(share) => 2 * share - 1, `${count(moved)} fewer`, `${count(moved)} more`],
  });
  return [
    h("h2.chapter", null, "How the groups mixed"),
    h(
      "div.two",
      null,
      figure(`Pairs in contact, by ${now.attribute}`, { tools, about: named(tick) }, amounts),
      before
        ? figure(`Change from ${named(other)}`, { about: `to ${named(tick)}` }, changes)
        : h("div.card", null, hint("There is no earlier window with these groups to set it against.")),
    ),
  ];
}

function chooser(report, now, tick) {
  const options = report.groups.map(({ attribute }) => [attribute, attribute]);
  const list = select("groups", options, now.attribute, (groups) =>
    go(changed({ groups }, { start: instant(tick.start) })),
  );
  list.setAttribute("aria-label", "Group by");
  return list;
}

function matrix(names, cells, lines, { share, colour, text, key: [shareAt, low, high] }) {
  return drawing("Mixing matrix", (svg, width) => {
    const left = Math.min(110, d3.max(names, (name) => textWidth(name)) + 12);
    const x = d3.scaleBand(names, [left, width]);
    const slanted = left - 8 > x.step();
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
