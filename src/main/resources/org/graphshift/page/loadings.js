// How much each feature counts in the two components, as signed bars.
import { add, addEach, drawing, figure, pressable, shorten, tips } from "./chart.js";
import { button, hint } from "./dom.js";
import { capital, signed } from "./format.js";
import { csvButton } from "./table.js";

const FIRST = 12;
const ROW = 38;
const TOP = 22;

const COLUMNS = [
  { name: "feature", value: (row) => row.formula },
  { name: "words", value: (row) => row.words },
  { name: "cpc1", value: (row) => row.cpc[0] },
  { name: "cpc2", value: (row) => row.cpc[1] },
];

const CORRELATIONS = "These learners have no loadings, so each bar is the correlation of an axis with a feature.";

/** Those of a contrast on the page. Pressing a feature colours everything by it. */
export function loadings(view) {
  const element = bars(
    () =>
      view.scene.features.map((term, i) => ({ ...term, cpc: view.plane.loadings.map((component) => component[i]) })),
    (marks) => {
      const known = marks.filter((row) => Object.hasOwn(view.scene.frames[0].features, row.formula));
      pressable(
        known,
        (row) => `Colour by ${row.words}: ${row.cpc.map(signed).join(", ")}`,
        (row) => view.colourBy(`feature:${row.formula}`),
      ).attr("aria-pressed", (row) => row.formula === view.colouring.formula);
    },
    "A person lies further along an axis the more they have of its positive features. Choose one to colour by it.",
    view.plane.correlations,
  );
  view.on("plane.loadings", element.redraw);
  view.on("colour.loadings", element.redraw);
  return element;
}

/** Those of a report, where there are no people to colour. */
export function loadingsOnly(reported, words) {
  const rows = reported.loadings.map((row) => ({ formula: row.feature, words: words(row.feature), cpc: row.cpc }));
  return bars(
    () => rows,
    () => {},
    "The features in which this window varies and its background does not.",
    reported.correlations,
  );
}

function bars(rowsNow, decorate, caption, correlations) {
  const sorted = () => d3.sort(rowsNow(), (row) => -Math.abs(row.cpc[0]));
  let shown = FIRST;
  const chart = drawing("Loadings", (svg, width) => {
    const rows = sorted().slice(0, shown);
    const column = Math.min(170, width / 6.5);
    const room = width - 2 * column - 16;
    const most = d3.max(rows.flatMap((row) => row.cpc.map(Math.abs)));
    const length = (value) => ((column / 2 - 6) * Math.abs(value)) / most;
    const marks = addEach(svg, rows, "g.loading", {
      id: (row) => `loading-${encodeURIComponent(row.formula)}`,
      transform: (_, i) => `translate(0,${TOP + i * ROW})`,
    });
    add(marks, "rect.target", { width, height: ROW - 2, rx: 5 });
    add(marks, "text", { x: 6, y: 15 }).text((row) => shorten(capital(row.words), room));
    add(marks, "text.formula", { x: 6, y: 30 }).text((row) => shorten(row.formula, room, 14));
    for (const component of [0, 1]) {
      const zero = width - (1.5 - component) * column;
      const value = (row) => row.cpc[component];
      add(svg, "text.soft", { x: zero, y: 13, "text-anchor": "middle" }).text(`cPC ${component + 1}`);
      add(marks, "rect", {
        class: (row) => (value(row) < 0 ? "less" : "more"),
        x: (row) => zero - (value(row) < 0 ? length(value(row)) : 0),
        width: (row) => length(value(row)),
        y: 11,
        height: 14,
      });
      add(marks, "text.soft", {
        x: (row) => zero + (value(row) < 0 ? 5 : -5),
        y: 22,
        "text-anchor": (row) => (value(row) < 0 ? "start" : "end"),
      }).text((row) => signed(value(row)));
      add(svg, "line.rule", { x1: zero, x2: zero, y1: TOP, y2: TOP + rows.length * ROW });
    }
    decorate(tips(marks, (row) => [capital(row.words), row.formula]));
    return TOP + rows.length * ROW;
  });
  const all = rowsNow().length;
  const more = button("all-loadings", `Show all ${all}`, () => {
    shown = shown === FIRST ? all : FIRST;
    more.textContent = shown === FIRST ? `Show all ${all}` : "Show fewer";
    chart.redraw();
  });
  const tools = [all > FIRST && more, csvButton("Loadings", () => COLUMNS, sorted)];
  const title = correlations ? "What the axes go with" : "What the axes are made of";
  const words = hint(correlations ? `${CORRELATIONS} ${caption}` : caption);
  return Object.assign(figure(title, { tools }, chart, words), { redraw: chart.redraw });
}
