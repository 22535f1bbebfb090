// People as dots that follow the colouring and the selection, and that can be brushed or clicked.
import { add, addEach, tips } from "./chart.js";
import { capital, number } from "./format.js";

/**
 * Draws some people at place(person), which is [x, y], and returns a function that moves them there again.
 * Those for whom hollow(person) holds are only outlines.
 */
export function dots(svg, view, { name, people, place, width, height, hollow = () => false }) {
  const brush = d3.brush().extent([
    [0, 0],
    [width, height],
  ]);
  const brushed = add(svg, "g.brush").call(brush);
  const area = Math.max(9, Math.min(64, (width * height) / 14 / view.sides[0].length));
  const marks = addEach(svg, people, "path.dot").classed("hollow", hollow);
  const transform = (person) => `translate(${place(person)})`;
  let brushing = false;

  const paint = () => {
    const { colour, shape } = view.colouring;
    marks.attr("d", (person) => d3.symbol(shape(person), hollow(person) ? 0.6 * area : area)()).style("color", colour);
  };
  const highlight = () => {
    const chosen = (person) => view.selected.has(person.key);
    marks.classed("selected", chosen).classed("faded", (person) => view.selected.size > 0 && !chosen(person));
    if (!brushing) brushed.call(brush.clear);
  };
  brush.on("brush end", ({ selection, sourceEvent }) => {
    if (!sourceEvent) return;
    const [[left, top], [right, bottom]] = selection ?? [[], []];
    const inside = ([x, y]) => x >= left && x <= right && y >= top && y <= bottom;
    brushing = true;
    view.select(people.filter((person) => inside(place(person))));
    brushing = false;
  });
  marks.attr("transform", transform).on("click", (_, person) => view.select([person]));
  tips(marks, (person) => describe(view, person));
  view.on(`colour.${name}`, paint);
  view.on(`select.${name}`, highlight);
  paint();
  highlight();

  return () => {
    const still = matchMedia("(prefers-reduced-motion)").matches || people.length > 1200;
    brushed.call(brush.clear);
    (still ? marks : marks.transition().duration(350)).attr("transform", transform);
  };
}

function describe({ scene, names, colouring }, person) {
  const attributes = Object.entries(scene.frames[person.side].attributes);
  const value = colouring.value(person);
  return [
    person.id,
    names[person.side],
    ...attributes.slice(0, 6).map(([name, column]) => column[person.row] && `${name}: ${column[person.row]}`),
    colouring.scale && `${capital(colouring.title)}: ${number(value)}`,
    colouring.key === "community" && value && `Community ${value}`,
  ];
}
