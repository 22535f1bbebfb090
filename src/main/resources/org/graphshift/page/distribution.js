// How whatever colours the people is distributed in the two networks, and among those highlighted.
import { add, addEach, axis, drawing, figure, pressable, shorten, tips } from "./chart.js";
import { capital, count, number, people } from "./format.js";

const BINS = 28;
const LEFT = 34;
const PANEL = 78;

export function distribution(view) {
  const chart = drawing("Distribution in both networks", (svg, width) => {
    const { bins, x, bottom } = view.colouring.scale ? ofNumber(view, width) : ofGroups(view, width);
    const y = d3.scaleLinear([0, d3.max(bins.flat(), (bin) => bin.members.length)], [PANEL - 4, 20]).nice(2);
    add(svg, "text.strong", { y: 12 }).text(shorten(capital(view.colouring.title), width - 20));
    bins.forEach((own, side) => {
      const panel = add(svg, "g", { transform: `translate(0,${18 + side * PANEL})` });
      const chosen = (bin) => bin.members.filter((person) => view.selected.has(person.key)).length;
      const bars = (name, size) =>
        addEach(
          panel,
          d3.sort(own, (bin) => bin.left),
          name,
          {
            x: (bin) => bin.left,
            width: (bin) => Math.max(1, bin.right - bin.left - 1),
            y: (bin) => y(size(bin)),
            height: (bin) => y(0) - y(size(bin)),
          },
        ).style("fill", (bin) => bin.colour);
      const all = bars("rect.bin", (bin) => bin.members.length).classed("faded", view.selected.size > 0);
      tips(all, (bin) => [
        bin.name,
        people(bin.members.length),
        chosen(bin) > 0 && `${count(chosen(bin))} highlighted`,
      ]);
      pressable(
        all,
        (bin) => `Highlight ${bin.name}: ${people(bin.members.length)}`,
        (bin) => view.select(bin.members),
      )
        .attr("id", (_, i) => `bin-${side}-${i}`)
        .attr("tabindex", side === 0 ? 0 : -1);
      bars("rect.part", chosen);
      const median = view.colouring.scale && d3.median(view.sides[side], view.colouring.value);
      add(panel, "text.soft", { x: LEFT + 4, y: 13 }).text(
        `${side === 0 ? "Target" : "Background"}${view.colouring.scale ? `, median ${number(median)}` : ""}`,
      );
      axis(panel, d3.axisLeft(y).tickValues(y.domain()).tickFormat(count), LEFT, 0);
    });
    axis(svg, bottom(d3.axisBottom(x)), 0, 14 + 2 * PANEL);
    return 2 * PANEL + 36;
  });
  view.on("colour.distribution", chart.redraw);
  view.on("select.distribution", chart.redraw);
  return figure(
    view.scene.sampleStep > 1 ? "The people drawn, in both networks" : "People in both networks",
    { about: view.names.join(" against ") },
    chart,
  );
}

function ofNumber({ sides, colouring: { scale, value } }, width) {
  const [low, high] = scale.domain();
  const whole = sides.flat().every((person) => Number.isInteger(value(person)));
  const step = whole ? Math.ceil((high - low + 1) / BINS) : (high - low) / BINS || 1;
  const last = whole ? Math.floor((high - low) / step) : BINS - 1;
  const x = d3.scaleLinear([low, low + (last + 1) * step], [LEFT + 2, width - 14]);
  const bins = sides.map((side) =>
    d3
      .groups(side, (person) => Math.min(last, Math.floor((value(person) - low) / step)))
      .map(([i, members]) => ({
        members,
        name: `${number(low + i * step)} to under ${number(low + (i + 1) * step)}`,
        left: x(low + i * step),
        right: x(low + (i + 1) * step),
        colour: scale(low + (i + 0.5) * step),
      })),
  );
  return { bins, x, bottom: (generator) => generator.ticks(5).tickFormat(number) };
}

function ofGroups({ sides, colouring: { groups, group } }, width) {
  const present = new Set(sides.flat().map(group));
  const shown = groups.filter((each) => present.has(each));
  const x = d3.scaleBand(d3.range(shown.length), [LEFT + 2, width - 4]).padding(0.15);
  const bins = sides.map((side) =>
    d3.groups(side, group).map(([each, members]) => ({
      ...each,
      members,
      left: x(shown.indexOf(each)),
      right: x(shown.indexOf(each)) + x.bandwidth(),
    })),
  );
  return { bins, x, bottom: (generator) => generator.tickFormat((i) => shorten(shown[i].name, x.step(), 11)) };
}
