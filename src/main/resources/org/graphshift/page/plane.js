// Both networks in the plane of the first two contrastive components.
import { add, axis, drawing, figure } from "./chart.js";
import { fill, hint } from "./dom.js";
import { dots } from "./dots.js";
import { number } from "./format.js";

export const chartHeight = (width) => Math.round(Math.min(width * 0.92, 440));

export function plane(view) {
  const at = ({ side, row }, component) => (side === 0 ? view.plane.target : view.plane.background)[component][row];
  const people = view.sides.flat();
  const caption = hint();
  let move = () => {};

  const chart = drawing("Both networks in the contrastive plane", (svg, width) => {
    const height = chartHeight(width);
    const scales = [d3.scaleLinear().range([56, width - 10]), d3.scaleLinear().range([height - 40, 26])];
    const axes = svg.append("g");
    const rescale = () => {
      scales.forEach((scale, component) => {
        scale.domain(d3.extent(people, (person) => at(person, component)));
      });
      axes.selectChildren().remove();
      axis(axes, d3.axisBottom(scales[0]).ticks(5), 0, height - 32);
      axis(axes, d3.axisLeft(scales[1]).ticks(5), 48, 0);
    };
    rescale();
    add(svg, "text.soft", { x: width - 10, y: height - 2, "text-anchor": "end" }).text("cPC 1");
    add(svg, "text.soft", { y: 12 }).text("cPC 2");
    add(svg, "text.soft", { x: width - 10, y: 12, "text-anchor": "end" }).text("● target   ○ background");
    const place = (person) => scales.map((scale, component) => scale(at(person, component)));
    const moveDots = dots(svg, view, { name: "plane", people, place, width, height, hollow: ({ side }) => side === 1 });
    move = () => {
      rescale();
      moveDots();
    };
    return height;
  });

  const describe = () => {
    const chance = view.plane.alpha === view.scene.plane.alpha && view.reported?.chanceDispersionRatio;
    fill(
      caption,
      `The target is ${number(view.plane.dispersionRatio)} times as scattered as the background`,
      chance ? `; chance alone gives ${number(chance)}.` : ".",
      " Drag to highlight people.",
    );
  };
  view.on("plane.plane", () => {
    move();
    describe();
  });
  describe();
  return figure("The contrastive plane", { beside: view.beside, about: view.names.join(" against ") }, chart, caption);
}
