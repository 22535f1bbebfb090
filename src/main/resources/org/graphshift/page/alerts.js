// A network's alerts, newest first.
import { card, h, hint } from "./dom.js";
import { capital, instant, period } from "./format.js";
import { href, toWindow } from "./route.js";
import { csvButton } from "./table.js";

const STATUS = {
  raised: "Too early to say if it stays",
  stayed: "It stayed: this is the new normal",
  passed: "It passed",
  withdrawn: "Withdrawn after late events",
};

/** An excess over a limit never becomes normal. */
export const outcome = ({ kind, status }) =>
  kind === "limit" && status === "stayed" ? "It was exceeded again" : STATUS[status];

const COLUMNS = ["windowStart", "kind", "severity", "status", "summary", "measure", "observed", "usual"]
  .map((name) => ({ name, value: (alert) => alert[name] }))
  .concat({ name: "acknowledged", value: (alert) => alert.acknowledged?.time });

export const severity = (level) => h(`span.badge.${level}`, null, capital(level));

export function alertList(title, alerts, chosen = []) {
  const item = (alert) =>
    h(
      "li",
      null,
      h(
        "a",
        {
          id: `alert-${alert.id}`,
          href: href(toWindow(alert.network, instant(alert.windowStart))),
          "aria-current": chosen.includes(alert) && "true",
        },
        h(
          "span.line",
          null,
          h("strong", null, period(alert.windowStart, alert.windowEnd)),
          h("span.soft", null, [alert.status, alert.acknowledged && "acknowledged"].filter(Boolean).join(", ")),
          severity(alert.severity),
        ),
        h("span.summary", null, alert.summary),
      ),
    );
  const list = h("ol.alerts", null, alerts.toReversed().map(item));
  new ResizeObserver(() => {
    const current = list.querySelector("[aria-current]");
    list.scrollTop = current?.offsetTop + current?.offsetHeight > list.clientHeight ? current.offsetTop : 0;
  }).observe(list);
  return card(
    `${title} (${alerts.length})`,
    alerts.length > 0 &&
      csvButton(
        "Alerts",
        () => COLUMNS,
        () => alerts,
      ),
    alerts.length ? list : hint("None so far."),
  );
}
