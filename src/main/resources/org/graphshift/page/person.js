// The page of one person: whom they met, the alerts that name them, and their features over time.
import { alertList } from "./alerts.js";
import { contacts, withDates } from "./contacts.js";
import { h, notice, slot } from "./dom.js";
import { personInsights } from "./person-insights.js";
import { href } from "./route.js";
import { source } from "./source.js";
import { trends } from "./trends.js";

export function personPage(network, person) {
  const [about, met, named, features] = ["about", "contacts", "alerts", "features"].map((name) => slot(`${name}-part`));
  const inferred = slot("insights-part");
  const element = h(
    "div.page",
    null,
    h(
      "div.line",
      null,
      h("h2.sentence", null, person),
      about,
      h("a.away", { href: href({ network }) }, `Back to ${network}`),
    ),
    h("div.top", null, met, named),
    inferred,
    features,
  );
  element.update = ({ choices }, standing, seesNodes) => {
    document.title = `A person in ${network} · graphshift`;
    if (!seesNodes)
      return met.show(null, () => notice("Your token sees aggregates only, so it cannot look people up."));
    const { from, to, minMinutes, until } = choices;
    met.show([from, to, minMinutes], () => contacts(network, person, { from, to, minMinutes }, standing.latest));
    inferred.show([from, to, minMinutes], () =>
      personInsights(network, person, withDates({ from, to, minMinutes }, standing.latest), standing.latest),
    );
    named.show(standing.version, async () => {
      const alerts = await source.alerts(network);
      return alertList(
        "Alerts that name them",
        alerts.filter((alert) => alert.nodes.some((each) => each.node === person)),
      );
    });
    features.show([until, standing.latest?.start], async () => {
      const history = await source.person(network, person, until);
      about.show(history.attributes, () =>
        Object.entries(history.attributes).map(([name, value]) => h("span.badge", null, `${name}: ${value}`)),
      );
      return trends(network, person, history, until);
    });
  };
  return element;
}
