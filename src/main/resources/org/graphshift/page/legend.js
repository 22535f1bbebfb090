// The key to a contrast's colours. Pressing a group highlights its people.
import { add, addEach, drawing, pressable, ramp, shorten, textWidth } from "./chart.js";
import { capital, number } from "./format.js";

const LINE = 22;

export function legend(view) {
  const element = drawing("Key to the colours", (svg, width) => {
    const { title, scale, groups, group } = view.colouring;
    const heading = shorten(capital(title), width / 2);
    add(svg, "text.strong", { y: 15 }).text(heading);
    let x = 1.06 * textWidth(heading) + 14;
    if (scale) {
      ramp(svg, x, 6, scale.interpolator(), ...scale.domain().map(number));
      return LINE;
    }
    const members = d3.group(view.sides.flat(), group);
    let y = 0;
    const items = groups
      .filter((each) => members.has(each))
      .map((each) => {
        const label = shorten(each.name, 260);
        const size = textWidth(label) + 30;
        if (x + size > width) [x, y] = [0, y + LINE];
        x += size;
        return { ...each, label, size, x: x - size, y, members: members.get(each) };
      });
    const marks = addEach(svg, items, "g.key", { transform: (item) => `translate(${item.x},${item.y})` });
    add(marks, "rect.target", { width: (item) => item.size - 4, height: LINE, rx: 4 });
    add(marks, "path", { d: (item) => d3.symbol(item.shape, 70)(), transform: "translate(10,11)" }).style(
      "fill",
      (item) => item.colour,
    );
    add(marks, "text", { x: 20, y: 15 }).text((item) => item.label);
    pressable(
      marks,
      (item) => `Highlight ${title} ${item.name}`,
      (item) => view.select(item.members),
    );
    return y + LINE;
  });
  view.on("colour.legend", element.redraw);
  return element;
}
