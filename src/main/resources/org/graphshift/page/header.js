// The bar at the top: where the reader is, the search for a person, the theme, and whether the data is live.
import { button, fill, h } from "./dom.js";
import { changed, current, go, href } from "./route.js";
import { source } from "./source.js";

const TYPING_MILLIS = 200;

export function header() {
  const place = h("nav", { "aria-label": "Where you are" });
  const state = h("span.state", { role: "status" });
  const finder = search();
  const element = h(
    "header.bar",
    null,
    h("h1", null, h("a.here", { href: "#/networks" }, "graphshift")),
    place,
    finder,
    state,
    theme(),
  );
  let shown;
  element.update = (network, seesNodes) => {
    finder.hidden = !seesNodes || (network === undefined && !source.comparison);
    finder.network = network;
    if (network === shown) return;
    shown = network;
    fill(
      place,
      network !== undefined && [
        h("a", { href: "#/networks" }, "Networks"),
        h("span.soft", null, "/"),
        h("a.here", { href: href({ network }) }, network),
      ],
    );
  };
  element.connected = (error) => {
    const file = source.neutral ? "Report file with neutral labels" : "Report file with real ids";
    const words = error ? `Not up to date: ${error.message}` : source.live ? "Live" : file;
    state.className = `state ${error ? "lost" : source.live ? "live" : ""}`;
    if (state.textContent !== words) state.textContent = words;
  };
  return element;
}

function search() {
  const matches = h("datalist", { id: "matches" });
  const input = h("input", {
    id: "search",
    type: "search",
    list: "matches",
    placeholder: "Find a person",
    "aria-label": "Find a person",
    autocomplete: "off",
  });
  const find = (text) => source.people(form.network, text).catch(() => []);
  const open = async () => {
    const text = input.value.trim();
    if (!text) return;
    // A label may be typed without its "Person".
    const found = source.neutral ? await find(text) : [];
    const person = found.length === 1 ? found[0] : text;
    input.value = "";
    go(source.comparison ? changed({ person }) : { network: form.network, person, choices: datesOf(current()) });
  };
  let timer;
  input.addEventListener("input", (event) => {
    const text = input.value.trim();
    clearTimeout(timer);
    // Picking from the list is no typing, and opens the person at once.
    if (event.inputType === undefined || event.inputType === "insertReplacementText") return open();
    timer = setTimeout(async () => {
      const found = text ? await find(text) : [];
      if (text === input.value.trim())
        fill(
          matches,
          found.map((value) => h("option", { value })),
        );
    }, TYPING_MILLIS);
  });
  const onsubmit = (event) => {
    event.preventDefault();
    open();
  };
  const form = h("form", { role: "search", onsubmit, hidden: true }, input, matches);
  return form;
}

const datesOf = ({ choices: { from, to, minMinutes } }) => ({ from, to, minMinutes });

function theme() {
  const root = document.documentElement;
  const dark = () =>
    (root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "")) === "dark";
  const toggle = button("theme", dark() ? "Light" : "Dark", () => {
    root.dataset.theme = dark() ? "light" : "dark";
    toggle.textContent = dark() ? "Light" : "Dark";
  });
  return toggle;
}
