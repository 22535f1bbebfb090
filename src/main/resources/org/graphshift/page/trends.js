// One person's features over time, a small chart each.
import { add, addEach, axis, drawing, figure, shorten, timeAxis, tips } from "./chart.js";
import { button, h, hint, notice } from "./dom.js";
import { capital, count, instant, moment, number, plural, wall } from "./format.js";
import { changed, go, href } from "./route.js";
import { source } from "./source.js";
import { csvButton } from "./table.js";

const FIRST = 6;
const HEIGHT = 150;

export async function trends(network, person, { features, windows }, until) {
  const present = windows.filter((visit) => visit.values);
  const all = (await source.timeline(network)).windows.filter((tick) => tick.edges > 0);
  const earlier = source.live && windows.length > 0 && Date.parse(all[0].start) < Date.parse(windows[0].start);
  const pages = [
    earlier && h("a.button", { href: href(changed({ until: instant(windows[0].start) })) }, "← Earlier"),
    until && h("a.button", { href: href(changed({ until: null })) }, "Latest →"),
  ];
  const scope = `${plural(windows.length, "window")} with contacts${windows.length < all.length ? `, of ${count(all.length)}` : ""}`;
  if (!source.live && windows.length === 0)
    return notice("This network is too large for the file to follow one person.");
  if (present.length === 0) return notice(`Nobody called ${person} is in the ${scope}. `, pages);

  let shown = FIRST;
  const chart = drawing("Features over time", (svg, width) => {
    const across = Math.max(1, Math.floor(width / 380));
    features.slice(0, shown).forEach((term, i) => {
      const at = [(i % across) * (width / across), Math.floor(i / across) * HEIGHT];
      trend(add(svg, "g", { transform: `translate(${at})` }), width / across - 24, term, windows, (visit) =>
        go({ network, start: instant(visit.start), choices: { person, colour: `feature:${term.formula}` } }),
      );
    });
    return Math.ceil(Math.min(shown, features.length) / across) * HEIGHT;
  });
  const more = button("all-features", `Show all ${features.length}`, () => {
    shown = features.length;
    more.remove();
    chart.redraw();
  });
  const columns = [
    { name: "windowStart", value: (visit) => visit.start },
    ...features.map(({ formula }) => ({ name: formula, value: (visit) => visit.values[formula] })),
  ];
  const csv = csvButton(
    "Features over time",
    () => columns,
    () => present,
  );
  return figure(
    "Features over time",
    { tools: [pages, features.length > FIRST && more, csv], about: person },
    chart,
    hint(`Present in ${count(present.length)} of ${scope}. Click a point to find them in that window.`),
  );
}

function trend(panel, width, { formula, words }, windows, open) {
  const value = (visit) => visit.values?.[formula];
  const known = (visit) => Number.isFinite(value(visit));
  const x = d3.scaleUtc(
    d3.extent(windows, (visit) => wall(visit.start)),
    [58, width],
  );
  const y = d3.scaleLinear(d3.extent(windows.filter(known), value), [HEIGHT - 40, 28]).nice(3);
  const place = { cx: (visit) => x(wall(visit.start)), cy: (visit) => y(value(visit)) };
  tips(add(panel, "text.strong", { y: 14 }).text(shorten(capital(words), width, 13)), () => [capital(words), formula]);
  axis(panel, d3.axisLeft(y).ticks(3).tickFormat(number), 52, 0);
  axis(panel, timeAxis(x, width + 24, windows.length), 0, HEIGHT - 34);
  add(panel, "path.trend", { d: d3.line(place.cx, place.cy).defined(known)(windows) });
  const points = addEach(panel, windows.filter(known), "circle.point", { ...place, r: 2.5 });
  tips(points, (visit) => [moment(visit.start), number(value(visit))]).on("click", (_, visit) => open(visit));
}
