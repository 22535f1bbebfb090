// The page of one network: its timeline and alerts, and everything about one of its windows.
import { alertList } from "./alerts.js";
import { attendance } from "./attendance.js";
import { h, hint, notice, slot } from "./dom.js";
import { instant, named } from "./format.js";
import { heatMap } from "./heat-map.js";
import { insights } from "./insights.js";
import { mixing } from "./mixing.js";
import { href } from "./route.js";
import { source } from "./source.js";
import { story } from "./story.js";
import { timeline } from "./timeline.js";
import { windowContrast } from "./window-contrast.js";

const HEAT_WINDOWS = 128;

/** Returns an element whose update(route, standing, seesNodes) builds again whatever has changed. */
export function networkPage(network) {
  const parts = Object.fromEntries(
    ["status", "timeline", "story", "alerts", "contrast", "mixing", "insights", "heat"].map((name) => [
      name,
      slot(`${name}-part`),
    ]),
  );
  const element = h(
    "div.page",
    null,
    parts.status,
    parts.timeline,
    h("div.top", null, parts.story, parts.alerts),
    parts.contrast,
    parts.mixing,
    parts.insights,
    parts.heat,
  );
  let loaded = {};
  let pinned;
  let turn = 0;

  /** With no window in the URL it follows the latest until there is an alert, and then stays while that is read. */
  function choose(ticks, start) {
    const time = start === undefined ? pinned : Date.parse(start);
    if (time !== undefined) return ticks.findLast((tick) => tick.time <= time && time < Date.parse(tick.end));
    const latest = (...statuses) =>
      ticks.findLast((tick) => tick.alerts.some((alert) => !alert.acknowledged && statuses.includes(alert.status)));
    const alerted = latest("raised", "stayed") ?? latest("passed");
    pinned = alerted?.time;
    return alerted ?? ticks.findLast((tick) => tick.edges > 0) ?? ticks.at(-1);
  }

  element.update = async ({ start, choices }, standing, seesNodes) => {
    const mine = ++turn;
    const { version } = standing;
    const history = loaded.version === version ? loaded.history : await load(network);
    if (mine !== turn) return;
    loaded = { version, history };
    const { ticks, alerts } = history;
    const tick = choose(ticks, start);
    parts.status.show([standing.failure, standing.today, tick ? null : standing.waitingFor], () =>
      status(standing, tick),
    );
    parts.timeline.show(
      [version, tick?.time, choices.span],
      () => ticks.length > 0 && timeline(network, ticks, tick, choices.span),
    );
    parts.alerts.show([alerts, tick?.time], () => alerts.length > 0 && alertList("Alerts", alerts, tick?.alerts));
    if (!tick) {
      parts.story.show([start, ticks.length > 0], () => ticks.length > 0 && missing(network, start));
      for (const part of [parts.contrast, parts.mixing, parts.insights, parts.heat]) part.show(null, () => null);
      return;
    }
    document.title = `${network}, ${named(tick)} · graphshift`;
    const key = [tick.time, tick.revision];
    const view = { network, tick, history, choices, seesNodes };
    const withReport = (build) => async () => build({ ...view, report: await history.report(tick) });
    parts.story.show([key, tick.alerts], withReport(story));
    parts.mixing.show([key, choices.background, choices.groups, choices.measure], withReport(mixing));
    parts.contrast.show([key, choices.background, element.visits], withReport(windowContrast));
    parts.insights.show(key, () => insights(view));
    const around = nearby(ticks, tick);
    parts.heat.show([key, around.map((each) => [each.time, each.revision])], async () =>
      heatMap(view, await source.reports(network, instant(around[0].start), instant(around.at(-1).time + 1000))),
    );
  };
  return element;
}

/** A window may raise several alerts, and its `alert` is the first in this order. */
const urgency = ({ status, severity }) => (status === "withdrawn" ? 2 : Number(severity !== "critical"));

async function load(network) {
  const [{ windows, features }, alerts] = await Promise.all([source.timeline(network), source.alerts(network)]);
  const raised = d3.group(d3.sort(alerts, urgency), (alert) => Date.parse(alert.windowStart));
  const ticks = windows.map((tick) => {
    const own = raised.get(Date.parse(tick.start)) ?? [];
    return { ...tick, time: Date.parse(tick.start), alerts: own, alert: own[0] };
  });
  const byTime = new Map(ticks.map((tick) => [tick.time, tick]));
  const words = new Map(features.map((term) => [term.formula, term.words]));
  return {
    ticks,
    alerts,
    at: (start) => byTime.get(Date.parse(start)),
    words: (formula) => words.get(formula) ?? formula,
    report(tick) {
      tick.report ??= source.reports(network, instant(tick.start), instant(tick.time + 1000)).then(
        (reports) => reports[0],
        (error) => {
          tick.report = undefined;
          throw error;
        },
      );
      return tick.report;
    },
  };
}

function nearby(ticks, tick) {
  const end = Math.min(ticks.length, Math.max(HEAT_WINDOWS, ticks.indexOf(tick) + HEAT_WINDOWS / 4));
  return ticks.slice(Math.max(0, end - HEAT_WINDOWS), end);
}

function status(standing, tick) {
  return [
    standing.failure && h("p.notice.failure", { role: "alert" }, `The last analysis failed: ${standing.failure}`),
    !tick && !standing.latest && notice(`No window has closed yet: ${standing.waitingFor}.`),
    standing.today && attendance(standing.today),
  ];
}

function missing(network, start) {
  return h(
    "section.card",
    null,
    h("h2.sentence", null, `There is no report for ${start}.`),
    hint("Choose a window above, or ", h("a", { href: href({ network }) }, "go to the latest"), "."),
  );
}
