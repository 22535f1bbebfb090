// The contrast of one window with another of the reader's choice.
import { contrast } from "./contrast.js";
import { field, h, hint, notice, select } from "./dom.js";
import { instant, named } from "./format.js";
import { loadingsOnly } from "./loadings.js";
import { changed, go, href } from "./route.js";
import { source } from "./source.js";

const LISTED = 2000;

export async function windowContrast({ network, tick, report, history, choices, seesNodes }) {
  if (tick.edges === 0 || !report) return null;
  const start = instant(tick.start);
  const reported = report.contrast && history.at(report.contrast.backgroundStart);
  const background = choices.background ? history.at(choices.background) : reported;
  const held = source.backgrounds(network, start);
  const heading = h("h2.chapter", null, "What sets this window apart");
  const without = (why, ...controls) => [
    heading,
    controls.length > 0 && h("div.card.controls", null, controls),
    notice(why),
    report.contrast && background === reported && loadingsOnly(report.contrast, history.words),
  ];
  if (!seesNodes) return without("Your token sees aggregates only, so the plane and the networks are not drawn.");

  const chooser = field(
    "Against",
    select(
      "background",
      options(history, tick, reported, background, held),
      background ? instant(background.start) : "",
      (value) => go(changed({ background: value, alpha: null }, { start })),
    ),
  );
  if (!background) return without(choices.background ? "There is no such window." : report.noContrastReason, chooser);
  if (held && !held.includes(instant(background.start))) {
    return without(
      "This file has no room for the graphs of these two windows. The page of graphshift run has them.",
      chooser,
    );
  }
  try {
    const pool = background === reported ? report.contrast.backgroundWindows : 0;
    const view = contrast({
      ...(await source.contrast(network, start, instant(background.start))),
      network,
      place: { start },
      tick,
      names: [named(tick), named(background)],
      involved: tick.alerts.flatMap((alert) => alert.nodes.map((person) => person.node)),
      group: report.groups[0]?.attribute,
      reported: pool === 1 ? report.contrast : null,
      choices,
      chooser,
    });
    return [
      heading,
      unlike(history, tick, background, held),
      pool > 1 && notice(`The report contrasts this window with a pool of ${pool}. Drawn here is the latest of them.`),
      held && held.length < history.ticks.filter((each) => each.edges > 0).length - 1 && hint(FILE_LIMIT),
      view,
    ];
  } catch (error) {
    if (error.status !== 400 && error.status !== 404) throw error;
    return without(`The networks are not drawn, since ${error.message}.`, chooser);
  }
}

/** Against a much quieter window, such as a Saturday, the contrast shows mostly that. */
function unlike(history, tick, background, held) {
  const like = tick.like && history.at(tick.like);
  const sizes = d3.extent([tick.edges, background.edges]);
  if (!like || sizes[1] < 2 * sizes[0] || (held && !held.includes(instant(like.start)))) return null;
  const link = href(changed({ background: instant(like.start), alpha: null }, { start: instant(tick.start) }));
  return notice(
    `${named(background)} was much ${background.edges < tick.edges ? "quieter" : "busier"}. `,
    h("a", { id: "like", href: link }, `Set this window against ${named(like)}`),
    ", the last of a like size.",
  );
}

const FILE_LIMIT =
  "To stay small, this file has only some pairs of windows. The page of graphshift run contrasts any two.";

function options(history, tick, reported, chosen, held) {
  const usable = (each) => each && each !== tick && each.edges > 0 && (!held || held.includes(instant(each.start)));
  const option = (each, why) => [instant(each.start), why ? `${named(each)} (${why})` : named(each)];
  const like = tick.like && history.at(tick.like);
  const suggested = [
    reported && option(reported, "as reported"),
    like !== reported && usable(like) && option(like, "last of a like size"),
  ];
  const others = history.ticks.filter((each) => usable(each) && each !== reported && each !== like);
  const nearest = d3.sort(others, (each) => (each === chosen ? 0 : Math.abs(each.time - tick.time))).slice(0, LISTED);
  return [
    ...(chosen ? [] : [["", "Choose a window"]]),
    ...suggested.filter(Boolean),
    ["Other windows", d3.sort(nearest, (each) => -each.time).map((each) => option(each))],
  ];
}
