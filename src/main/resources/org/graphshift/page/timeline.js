// A network's score against its threshold, with alerts, size, learning periods and gaps.
import { add, addEach, axis, drawing, figure, hideTip, showTip, textWidth, timeAxis } from "./chart.js";
import { button, h } from "./dom.js";
import { count, instant, named, number, people, plural, score, wall } from "./format.js";
import { changed, go, href, toWindow } from "./route.js";
import { csvButton } from "./table.js";

const LEFT = 46;
const SCORE = [104, 16];
const SIZE = [150, 120];
const NARROWEST_BAR = 3;
const WIDEST_BAR = 48;

const COLUMNS = ["start", "end", "score", "threshold", "learning", "partial", "events", "people", "edges"]
  .map((name) => ({ name, value: (tick) => tick[name] }))
  .concat({ name: "alert", value: (tick) => tick.alerts.map((alert) => alert.summary).join(" ") });

/** `span` limits it to the windows between two starts, written FIRST..LAST. */
export function timeline(network, ticks, chosen, span) {
  const [first, last] = (span ?? "").split("..").map(Date.parse);
  const within = ticks.filter((tick) => tick.time >= first && tick.time <= last);
  const shown = within.length ? within : ticks;
  const at = ticks.indexOf(chosen);
  const to = (tick) => toWindow(network, instant(tick.start));
  const step = (id, label, tick) => tick && h("a.button", { id, href: href(to(tick)) }, label);
  const chart = drawing("Score by window. The left and right arrow keys choose another.", (svg, width) =>
    draw(svg, width, shown, chosen, (tick) => go(to(tick))),
  );
  d3.select(chart)
    .select("svg")
    .attr("id", "timeline")
    .attr("tabindex", 0)
    .on("keydown", (event) => {
      const tick = { ArrowLeft: ticks[at - 1], ArrowRight: ticks[at + 1], Home: ticks[0], End: ticks.at(-1) }[
        event.key
      ];
      if (!tick || event.altKey || event.metaKey) return;
      event.preventDefault();
      go(to(tick));
    });
  const tools = [
    within.length > 0 && button("unzoom", "Show all", () => go(changed({ span: null }))),
    step("earlier", "← Earlier", ticks[at - 1]),
    step("later", "Later →", ticks[at + 1]),
    csvButton(
      "Timeline",
      () => COLUMNS,
      () => ticks,
    ),
  ];
  return figure("How unusual each window was", { tools, about: network }, chart);
}

function draw(svg, width, ticks, chosen, choose) {
  const x = d3.scaleUtc([wall(ticks[0].stepStart), wall(ticks.at(-1).end)], [LEFT, width - 8]);
  const threshold = d3.min(ticks, (tick) => tick.threshold);
  const top = Math.max(
    2 * threshold,
    d3.max(ticks, (tick) => Math.max(tick.score, tick.threshold)),
  );
  const y = d3.scaleSymlog([0, top], SCORE).constant(threshold);
  const size = d3.scaleLinear([0, d3.max(ticks, (tick) => tick.edges) || 1], SIZE).nice();
  const bars = barsOf(ticks, x);
  const band = (name, runs) =>
    addEach(svg, runs, name, { x: (run) => run.x, width: (run) => run.width, y: 4, height: SIZE[0] - 4 });
  const runs = (test) => runsOf(bars, test);
  const column = (name, scale, value) =>
    addEach(svg, bars, name, {
      x: (bar) => bar.x + bar.gap,
      width: (bar) => bar.width - 2 * bar.gap,
      y: (bar) => scale(value(bar.tick)),
      height: (bar) => scale(0) - scale(value(bar.tick)),
    });

  band(
    "rect.learning",
    runs((tick) => tick.learning),
  );
  addEach(
    svg,
    runs((tick) => tick.events === 0),
    "rect.gap",
    { x: (run) => run.x, width: (run) => run.width, y: SIZE[0] - 4, height: 4 },
  );
  band(
    "rect.excluded",
    runs((tick) => tick.excluded),
  );
  band(
    "rect.chosen",
    bars.filter((bar) => bar.all.includes(chosen)),
  );
  column("rect.score", y, (tick) => Math.max(0, tick.score ?? 0)).classed("alerted", (bar) => bar.tick.alert);
  column("rect.size", size, (tick) => tick.edges).classed("partial", (bar) => bar.tick.partial);
  const steps = bars.map((bar) => [bar.x, y(bar.tick.threshold)]).concat([[width - 8, y(ticks.at(-1).threshold)]]);
  add(svg, "path.threshold", { d: d3.line().curve(d3.curveStepAfter)(steps) });
  addEach(
    svg,
    bars.filter((bar) => bar.tick.alert),
    "path.alerted",
    {
      d: d3.symbol(d3.symbolDiamond, 36)(),
      transform: (bar) => `translate(${bar.x + bar.width / 2},${y(bar.tick.score ?? 0) - 8})`,
    },
  );
  const scores = [0, threshold, ...[5, 10, 30, 100, 300].filter((value) => value > 2 * threshold && value <= top)];
  axis(svg, d3.axisLeft(y).tickValues(scores).tickFormat(number), LEFT, 0);
  axis(svg, d3.axisLeft(size).tickValues(size.domain().slice(1)).tickFormat(d3.format("~s")), LEFT, 0);
  axis(svg, timeAxis(x, width, ticks.length), 0, SIZE[0]);
  const height = legend(svg, width, ticks, ticks.length > bars.length);
  interact(svg, width, bars, choose);
  return height;
}

/** Windows too narrow to see share a bar, which stands for the one with an alert, or else the highest score. */
function barsOf(ticks, x) {
  const crowded = ticks.length * NARROWEST_BAR > x.range()[1] - LEFT;
  return d3
    .groups(ticks, (tick, i) => (crowded ? Math.floor(x(wall(tick.stepStart)) / NARROWEST_BAR) : i))
    .map(([, all]) => {
      const left = x(wall(all[0].stepStart));
      const width = Math.max(1, x(wall(all.at(-1).end)) - left);
      const tick = d3.greatest(all, (each) => (each.alert ? 1e9 : 0) + (each.score ?? 0) + each.edges * 1e-12);
      return { all, tick, x: left, width, gap: width > 5 ? Math.max(1, width * 0.14, (width - WIDEST_BAR) / 2) : 0 };
    });
}

function runsOf(bars, test) {
  const runs = [];
  bars.forEach((bar, i) => {
    if (!test(bar.tick)) return;
    if (i > 0 && test(bars[i - 1].tick)) runs.at(-1).width = bar.x + bar.width - runs.at(-1).x;
    else runs.push({ x: bar.x, width: bar.width });
  });
  return runs;
}

/** Returns where it ends. */
function legend(svg, width, ticks, crowded) {
  const any = (test, words) => ticks.some(test) && words;
  const entries = [
    ["rect.score", crowded ? "highest score" : "score"],
    ["line.threshold", "threshold"],
    ["rect.alerted", "alert"],
    ["rect.size", "pairs in contact"],
    ["rect.size.partial", any((tick) => tick.partial, "partly observed")],
    ["rect.learning", any((tick) => tick.learning, "still learning")],
    ["rect.excluded", any((tick) => tick.excluded, "excluded")],
    ["rect.gap", any((tick) => tick.events === 0, "no data")],
  ];
  let [x, y] = [LEFT, SIZE[0] + 29];
  for (const [mark, words] of entries.filter(([, words]) => words)) {
    if (x + 17 + textWidth(words) > width) [x, y] = [LEFT, y + 18];
    const height = mark === "rect.gap" ? 4 : 10;
    const box = { x, y: y + 10 - height, width: 12, height };
    add(svg, mark, mark.startsWith("line") ? { x1: x, x2: x + 12, y1: y + 5, y2: y + 5 } : box);
    add(svg, "text.soft", { x: x + 17, y: y + 9 }).text(words);
    x += 34 + textWidth(words);
  }
  if (x + 200 < width) {
    add(svg, "text.soft", { x: width - 8, y: y + 9, "text-anchor": "end" }).text("Click a window, or drag to zoom");
  }
  return y + 14;
}

function amounts(tick) {
  if (tick.events === 0) return "No data";
  const size = tick.tooLarge ? "Too large to analyse" : `${people(tick.people)}, ${plural(tick.edges, "pair")}`;
  return `${size}, ${count(tick.events)} events`;
}

function interact(svg, width, bars, choose) {
  const under = (x) => bars[Math.max(0, d3.bisector((bar) => bar.x).right(bars, x) - 1)];
  const brush = d3.brushX().extent([
    [LEFT, 0],
    [width - 8, SIZE[0]],
  ]);
  const layer = add(svg, "g.picker").call(brush);
  brush.on("end", ({ selection, sourceEvent }) => {
    if (!sourceEvent) return;
    layer.call(brush.clear);
    const [from, to] = (selection ?? [0, 0].fill(d3.pointers(sourceEvent, svg.node())[0]?.[0])).map(under);
    if (from === to || selection[1] - selection[0] < 6) choose(from.tick);
    else go(changed({ span: `${instant(from.all[0].start)}..${instant(to.all.at(-1).start)}` }));
  });
  layer.on("pointerleave", hideTip).on("pointermove", (event) => {
    const { tick } = under(d3.pointer(event)[0]);
    showTip(event, [
      named(tick),
      tick.score !== null &&
        `Score ${score(tick.score)}, threshold ${score(tick.threshold)}${tick.learning ? ", still learning" : ""}`,
      amounts(tick),
      tick.partial && "Partly observed",
      tick.excluded && "Excluded",
      ...tick.alerts.map((alert) => alert.summary),
    ]);
  });
}
