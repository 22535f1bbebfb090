// Shows the page that the URL names, and keeps it up to date.
import { comparisonPage } from "./comparison.js";
import { fill, h } from "./dom.js";
import { header } from "./header.js";
import { networkPage } from "./network.js";
import { networksPage } from "./networks.js";
import { personPage } from "./person.js";
import { current } from "./route.js";
import { source } from "./source.js";

const POLL_MILLIS = 2000;

const bar = header();
const main = h("main");
let overview;
let shown = {};

/** How often a link has changed the choices that a contrast otherwise notes in the URL by itself. */
let visits = 0;

function page(key, create) {
  if (JSON.stringify(key) !== shown.key) {
    shown = { key: JSON.stringify(key), element: create() };
    fill(main, shown.element);
    scrollTo(0, 0);
  }
  return Object.assign(shown.element, { visits });
}

function render() {
  const route = current();
  const { networks, seesNodes } = overview;
  // With only one network there is nothing to choose from, unless the reader asks for the list.
  const only = networks.length === 1 && !location.hash.startsWith("#/networks") ? networks[0].network : undefined;
  const standing = networks.find((each) => each.network === (route.network ?? only));
  const network = standing?.network;
  bar.update(network, seesNodes);
  if (source.comparison) return page("comparison", () => comparisonPage(source.comparison)).update(route);
  if (!standing) {
    document.title = "graphshift";
    return page("networks", networksPage).update(networks, route.network);
  }
  if (route.network === undefined) history.replaceState(null, "", `#/networks/${encodeURIComponent(network)}`);
  const create = () => (route.person ? personPage(network, route.person) : networkPage(network));
  return page([network, route.person], create).update(route, standing, seesNodes);
}

async function refresh(fetching) {
  try {
    if (fetching || !overview) overview = await source.overview();
    await render();
    bar.connected();
  } catch (error) {
    console.error(error);
    bar.connected(error);
  }
}

async function follow() {
  if (!document.hidden || !overview) await refresh(true);
  if (source.live) setTimeout(follow, POLL_MILLIS);
}

document.body.prepend(bar, main);
addEventListener("hashchange", ({ oldURL, newURL }) => {
  const [before, now] = [oldURL, newURL].map((url) => current(url).choices);
  if (["colour", "alpha", "person"].some((name) => before[name] !== now[name])) visits++;
  refresh(false);
});
follow();
