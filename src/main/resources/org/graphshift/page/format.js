// Numbers and times in words. Times are shown as the network's own clocks had them, wherever the reader is.

export const DAY = 86_400_000;

export const count = d3.format(",d");

/** Enough digits to see on which side of the threshold it is. */
export const score = (value) => (Number.isFinite(value) ? d3.format(",.2~f")(value) : "–");

export const signed = d3.format("+.2f");

export function number(value) {
  if (!Number.isFinite(value)) return "–";
  if (Math.abs(value) >= 1e9) return d3.format(".3~e")(value);
  return Math.abs(value) >= 100 ? count(value) : d3.format(".3~g")(value);
}

export const plural = (amount, one, many = `${one}s`) => `${count(amount)} ${amount === 1 ? one : many}`;

export const people = (amount) => plural(amount, "person", "people");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** What the clock on the wall said, as if that were UTC. */
export const wall = (time) => Date.parse(time.replace(/(Z|[+-]\d\d:\d\d(:\d\d)?)$/, "Z"));

/** As links and the API name a window: 2024-02-05T00:00:00Z. */
export const instant = (time) => new Date(time).toISOString().replace(".000Z", "Z");

export const isoDate = d3.utcFormat("%Y-%m-%d");

export const day = (time) => d3.utcFormat("%a %-d %b %Y")(wall(time));

export const clock = (time) => d3.utcFormat("%H:%M")(wall(time));

export const moment = (time) => `${day(time)}, ${clock(time)}`;

/** A window's name: its day, with the hours of a shorter one and the last day of a longer one. */
export function period(start, end) {
  const length = wall(end) - wall(start);
  if (length < DAY * 0.9) return `${moment(start)}–${clock(end)}`;
  return length < DAY * 1.1 ? day(start) : `${day(start)} to ${day(instant(wall(end) - DAY))}`;
}

export const named = (tick) => period(tick.start, tick.end);

/** The first and the last date that a window belongs to. */
export const dates = (start, end) => ({
  from: isoDate(wall(start)),
  to: isoDate(Math.max(wall(start), wall(end) - DAY)),
});

export const natural = new Intl.Collator("en", { numeric: true }).compare;
