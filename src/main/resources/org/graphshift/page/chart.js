// What all charts share: a drawing that follows its width, a card with downloads, axes, and one tooltip.
import { card, fill, h } from "./dom.js";
import { savePng } from "./download.js";

const tooltip = document.body.appendChild(h("div.tooltip", { hidden: true }));
const ruler = h("canvas").getContext("2d");

addEventListener("hashchange", hideTip);
addEventListener("scroll", hideTip, { passive: true });

/** Calls draw(svg, width), which returns the height, once it is in the page and whenever its width changes. */
export function drawing(label, draw) {
  const svg = d3.create("svg").attr("role", "group").attr("aria-label", label).attr("height", 0);
  const element = h("div.drawing", null, svg.node());
  let width = 0;
  element.redraw = () => {
    if (width === 0) return;
    const focused = element.contains(document.activeElement) && document.activeElement.id;
    svg.selectChildren().remove();
    svg.attr("width", width).attr("height", draw(svg, width));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
  element.fit = () => {
    if (element.clientWidth === width) return;
    width = element.clientWidth;
    element.redraw();
  };
  new ResizeObserver(() => requestAnimationFrame(element.fit)).observe(element);
  return element;
}

/** A card whose drawings, and any others that explain them, save as one image. */
export function figure(title, { tools, about, beside = () => [] }, ...children) {
  const save = () => savePng(about ? `${title}, ${about}` : title, [...element.querySelectorAll("svg"), ...beside()]);
  const png = h("button.quiet", { type: "button", "aria-label": `${title} as an image`, onclick: save }, "PNG");
  const element = card(title, [tools, png], children);
  return element;
}

/** Adds an SVG element with some attributes. */
export function add(parent, name, attributes = {}) {
  const [tag, ...classes] = name.split(".");
  const child = parent.append(tag).attr("class", classes.join(" ") || null);
  for (const [key, value] of Object.entries(attributes)) child.attr(key, value);
  return child;
}

/** The same for each of some data. */
export const addEach = (parent, data, name, attributes) =>
  add(parent.append("g").selectChildren().data(data).enter(), name, attributes);

export function axis(svg, generator, x, y) {
  return add(svg, "g.axis", { transform: `translate(${x},${y})` })
    .call(generator.tickSizeOuter(0))
    .attr("font-size", null)
    .attr("font-family", null);
}

/** With no more ticks than there are windows, and none whose label would be cut off at the end. */
export function timeAxis(scale, width, windows) {
  const hourly = d3.utcFormat("%H:%M");
  const daily = d3.utcFormat(scale.domain()[1] - scale.domain()[0] > 2.5e10 ? "%b %Y" : "%-d %b");
  const ticks = scale.ticks(Math.min(windows, Math.max(2, width / 120)));
  return d3
    .axisBottom(scale)
    .tickValues(ticks.filter((time) => scale(time) < width - 24))
    .tickFormat((time) => (d3.utcDay(time) < time ? hourly : daily)(time));
}

export function textWidth(text, size = 12) {
  ruler.font = `${size}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

export function shorten(text, width, size) {
  const full = textWidth(text, size);
  return full <= width ? text : `${text.slice(0, Math.max(1, Math.floor((text.length * width) / full) - 2))}…`;
}

export function showTip(event, [heading, ...lines]) {
  fill(
    tooltip,
    h("strong", null, heading),
    lines.map((line) => line && h("div", null, line)),
  ).hidden = false;
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  tooltip.style.left = `${event.clientX + (event.clientX + width + 24 > innerWidth ? -width - 12 : 12)}px`;
  tooltip.style.top = `${event.clientY + (event.clientY + height + 24 > innerHeight ? -height - 12 : 12)}px`;
}

export function hideTip() {
  tooltip.hidden = true;
}

/** Gives marks a tooltip: a heading and further lines. */
export const tips = (marks, linesOf) =>
  marks.on("pointermove", (event, datum) => showTip(event, linesOf(datum))).on("pointerleave", hideTip);

/** Lets marks be pressed by pointer or keyboard. */
export function pressable(marks, label, press) {
  return marks
    .attr("role", "button")
    .attr("tabindex", 0)
    .attr("aria-label", label)
    .on("click", (_, datum) => press(datum))
    .on("keydown", (event, datum) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press(datum);
    });
}

/** A colour from -1 to 1: blue, through the colour of an empty cell, to orange. */
export function diverging(value) {
  const share = Math.round(100 * Math.min(1, Math.abs(value)));
  return `color-mix(in oklab, var(${value < 0 ? "--less" : "--more"}) ${share}%, var(--cell))`;
}

/** A bar of colours for 0 to 1, between two labels. Returns where it ends. */
export function ramp(svg, x, y, colourAt, low, high) {
  const start = x + textWidth(low) + 6;
  add(svg, "text.soft", { x, y: y + 9 }).text(low);
  addEach(svg, d3.range(40), "rect", { x: (i) => start + 3 * i, y, width: 3.5, height: 10 }).style("fill", (i) =>
    colourAt(i / 39),
  );
  add(svg, "text.soft", { x: start + 126, y: y + 9 }).text(high);
  return start + 126 + textWidth(high);
}
