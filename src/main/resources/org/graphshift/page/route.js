// Every view has a URL: #/networks/NAME[/windows/START | /people/ID][?choices].

const decode = (text) => {
  try {
    return text && decodeURIComponent(text);
  } catch {
    return text;
  }
};

export function current(url = location.href) {
  const [path, query] = new URL(url).hash.slice(1).split("?");
  const [, , network, kind, name] = path.split("/").map(decode);
  return {
    network: network || undefined,
    start: kind === "windows" ? name : undefined,
    person: kind === "people" ? name : undefined,
    choices: Object.fromEntries(new URLSearchParams(query)),
  };
}

export function query(values) {
  const given = Object.entries(values).filter(([, value]) => value != null && value !== "");
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export function href({ network, start, person, choices = {} }) {
  let path = network === undefined ? "#/" : `#/networks/${encodeURIComponent(network)}`;
  if (person !== undefined) path += `/people/${encodeURIComponent(person)}`;
  else if (start !== undefined) path += `/windows/${start}`;
  return path + query(choices).replaceAll("%3A", ":");
}

export function go(route) {
  location.hash = href(route);
}

/** The present route, with some choices changed. */
export function changed(choices, place = {}) {
  const route = current();
  return { ...route, ...place, choices: { ...route.choices, ...choices } };
}

/** Notes in the URL a choice that the page already shows. */
export function note(choices, place) {
  history.replaceState(null, "", href(changed(choices, place)));
}

/** Another window of the same network, seen in the same way. */
export function toWindow(network, start) {
  const { colour, span, groups, measure } = current().choices;
  return { network, start, choices: { colour, span, groups, measure } };
}
