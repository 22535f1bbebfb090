// The target and the background, drawn side by side.
import { add, addEach, drawing, figure, tips } from "./chart.js";
import { hint } from "./dom.js";
import { dots } from "./dots.js";
import { count, people, plural } from "./format.js";
import { layouts, longestFirst } from "./layout.js";
import { chartHeight } from "./plane.js";

const MAX_LINES = 4000;
const MAX_TIES = 120;
const LAYERS = 8;
const HEADING = 14;
const PADDING = 10;

export function graphs(view) {
  let laid;
  const charts = view.sides.map((_, side) =>
    drawing(`The network of ${view.names[side]}`, (svg, width) => {
      const height = chartHeight(width);
      if (laid) draw(svg, view, side, laid[side], width, height);
      else add(svg, "text.soft", { x: width / 2, y: height / 2, "text-anchor": "middle" }).text("Laying out…");
      return height;
    }),
  );
  layouts(view).then((result) => {
    laid = result;
    for (const chart of charts) chart.redraw();
  });
  return charts.map((chart, side) => {
    const { nodeCount, edgeCount } = view.scene.frames[side];
    return figure(
      `${side === 0 ? "Target" : "Background"}: ${view.names[side]}`,
      { beside: view.beside },
      chart,
      hint(
        `${people(nodeCount)}, ${plural(edgeCount, "pair")} in contact.`,
        view.scene.sampleStep > 1
          ? " Discs are communities, and lines the strongest ties between them."
          : edgeCount > MAX_LINES && ` The ${count(MAX_LINES)} strongest are drawn.`,
      ),
    );
  });
}

function draw(svg, view, side, { spots, discs }, width, height) {
  const bounds = (axis) =>
    d3.extent((discs ?? [...spots.values()]).flatMap((at) => [-1, 1].map((sign) => at[axis] + sign * (at.r ?? 1))));
  const [[left, right], [top, bottom]] = [bounds("x"), bounds("y")];
  const zoom = Math.min((width - 2 * PADDING) / (right - left), (height - HEADING - 2 * PADDING) / (bottom - top));
  const point = ({ x, y }) => [
    Math.round(10 * (width / 2 + zoom * (x - (left + right) / 2))) / 10,
    Math.round(10 * ((height + HEADING) / 2 + zoom * (y - (top + bottom) / 2))) / 10,
  ];
  const place = (person) => point(spots.get(person.key));
  if (discs) communities(svg, view, side, discs, point, zoom);
  else contacts(svg, view, side, place);
  dots(svg, view, { name: `graph${side}`, people: view.sides[side], place, width, height });
}

/** The contacts of one highlighted person stand out, and so do those among several. */
function contacts(svg, view, side, place) {
  const { sources, targets } = view.scene.frames[side].edges;
  const everyone = view.sides[side];
  const places = everyone.map(place);
  const order = longestFirst(view.scene.frames[side].edges);
  // A path is quick to draw, but does not get darker where it crosses itself, so there are a few.
  const path = (edges) => (layer) =>
    edges
      .filter((_, i) => i < MAX_LINES && i % LAYERS === layer)
      .map((edge) => `M${places[sources[edge]]}L${places[targets[edge]]}`)
      .join("");
  const ink = (lines) => Math.max(0.1, Math.min(0.6, 7 / Math.sqrt(lines)));
  // Both sides get the same ink, or the sparser would look as dense.
  const opacity = ink(
    Math.min(
      MAX_LINES,
      d3.max(view.scene.frames, (frame) => frame.edgeCount),
    ),
  );
  const all = addEach(svg, d3.range(LAYERS), "path.edges", { d: path(order) });
  const marked = addEach(svg, d3.range(LAYERS), "path.edges.marked");
  const tally = add(svg, "text.strong", { y: 12 });
  const highlight = () => {
    const { size } = view.selected;
    const chosen = everyone.map((person) => view.selected.has(person.key));
    const among = order.filter((edge) => chosen[sources[edge]] + chosen[targets[edge]] >= Math.min(2, size || 2));
    const complete = order.length === view.scene.frames[side].edgeCount;
    all.attr("stroke-opacity", size > 0 ? 0.6 * opacity : opacity);
    marked.attr("d", path(among)).attr("stroke-opacity", ink(size ** 2 / 2));
    const words =
      size === 1 ? plural(among.length, "contact") : `${plural(among.length, "pair")} among the highlighted`;
    tally.text(complete && chosen.includes(true) ? words : "");
  };
  view.on(`select.edges${side}`, highlight);
  highlight();
}

function communities(svg, view, side, discs, point, zoom) {
  const { sizes, links } = view.scene.communities[side];
  const most = d3.max(view.scene.communities.flatMap((blocks) => blocks.links.flat()));
  const ties = links
    .flatMap((row, a) => row.map((edges, b) => ({ a, b, edges })))
    .filter((tie) => tie.a < tie.b && tie.edges);
  addEach(svg, d3.sort(ties, (tie) => -tie.edges).slice(0, MAX_TIES), "path.edges", {
    d: ({ a, b }) => `M${point(discs[a])}L${point(discs[b])}`,
    "stroke-opacity": 0.3,
  }).style("stroke-width", (tie) => 0.3 + (5 * tie.edges) / most);
  const marks = addEach(svg, discs, "circle.disc", {
    transform: (disc) => `translate(${point(disc)})`,
    r: (disc) => zoom * disc.r,
  });
  tips(marks, ({ community }) =>
    community < 0 ? ["In smaller communities, or new"] : [`Community ${community + 1}`, people(sizes[community] ?? 0)],
  );
}
