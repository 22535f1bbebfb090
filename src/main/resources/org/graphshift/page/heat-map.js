// The loadings of the first component, window by window.
import { add, addEach, diverging, drawing, figure, hideTip, ramp, shorten, showTip, tips } from "./chart.js";
import { h, hint } from "./dom.js";
import { capital, count, instant, named, signed, wall } from "./format.js";
import { go, toWindow } from "./route.js";
import { csvButton } from "./table.js";

const FEATURES = 14;
const ROW = 19;
const TOP = 14;

export function heatMap({ network, tick: chosen, history }, reports) {
  const columns = reports
    .filter((report) => report.contrast && history.at(report.windowStart))
    .map((report) => ({
      tick: history.at(report.windowStart),
      loadings: new Map(report.contrast.loadings.map((row) => [row.feature, row.cpc[0]])),
    }));
  if (columns.length < 2) return null;
  const formulas = d3.sort(
    new Set(columns.flatMap((column) => [...column.loadings.keys()])),
    (formula) => -d3.sum(columns, (column) => Math.abs(column.loadings.get(formula))),
  );
  const rows = formulas.slice(0, FEATURES);
  const most = d3.max(columns, (column) => d3.max(column.loadings.values(), Math.abs));
  const chart = drawing("Loadings over time", (svg, width) => {
    const left = Math.min(470, width * 0.4);
    const x = d3.scaleBand(d3.range(columns.length), [left, width - 2]);
    const bottom = TOP + rows.length * ROW;
    const labels = addEach(svg, rows, "text", { x: left - 8, y: (_, i) => TOP + i * ROW + 13, "text-anchor": "end" });
    labels.text((formula) => shorten(capital(history.words(formula)), left - 10));
    tips(labels, (formula) => [capital(history.words(formula)), formula]);
    const cells = d3
      .cross(d3.range(columns.length), d3.range(rows.length), (i, j) => ({
        i,
        j,
        value: columns[i].loadings.get(rows[j]),
      }))
      .filter((cell) => cell.value !== undefined);
    addEach(svg, cells, "rect.cell", {
      x: (cell) => x(cell.i),
      y: (cell) => TOP + cell.j * ROW,
      width: x.bandwidth() - (x.bandwidth() > 5 ? 1 : 0),
      height: ROW - 1,
    })
      .style("fill", (cell) => diverging(cell.value / most))
      .on("click", (_, cell) => go(toWindow(network, instant(columns[cell.i].tick.start))))
      .on("pointerleave", hideTip)
      .on("pointermove", (event, { i, j, value }) =>
        showTip(event, [named(columns[i].tick), `${signed(value)} for ${history.words(rows[j])}`, rows[j]]),
      );
    mark(svg, columns, chosen, x, bottom);
    ramp(svg, left, bottom + 26, (share) => diverging(2 * share - 1), signed(-most), signed(most));
    return bottom + 40;
  });
  const csv = csvButton(
    "Loadings over time",
    () => [
      { name: "windowStart", value: (column) => column.tick.start },
      ...formulas.map((name) => ({ name, value: (column) => column.loadings.get(name) })),
    ],
    () => columns,
  );
  return [
    h("h2.chapter", null, "Over time"),
    figure(
      "Loadings on cPC 1",
      { tools: csv, about: network },
      chart,
      hint(
        `${rows.length < formulas.length ? `The ${rows.length} strongest of` : "All"} ${formulas.length} features, in the ${count(columns.length)} windows around this one`,
        " that have a contrast. Features that are much alike trade places by chance, so look for lasting patterns.",
      ),
    ),
  ];
}

function mark(svg, columns, chosen, x, bottom) {
  const daily = wall(chosen.end) - wall(chosen.stepStart) > 8e7;
  const label = d3.utcFormat(daily ? "%-d %b" : "%-d %b %H:%M");
  const every = Math.ceil(100 / x.step());
  columns.forEach(({ tick }, i) => {
    const middle = x(i) + x.bandwidth() / 2;
    if (tick.alert)
      add(svg, "path.alerted", { d: d3.symbol(d3.symbolDiamond, 30)(), transform: `translate(${middle},6)` });
    if (tick === chosen)
      add(svg, "rect.outline", { x: x(i) - 1, y: TOP - 1, width: x.bandwidth() + 1, height: bottom - TOP + 1 });
    if (i % every === 0 && x(i) + 70 < x.range()[1])
      add(svg, "text.soft", { x: x(i), y: bottom + 14 }).text(label(wall(tick.stepStart)));
  });
}
