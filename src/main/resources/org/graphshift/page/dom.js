// Builds elements. Text only ever becomes text nodes, so no name can turn into markup.

/** An element, from "tag.class.class", its attributes and listeners ("onclick"), and its children. */
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, ...children);
}

/** Replaces an element's children, leaving out those that are false or null, and keeps the focus where it was. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  element.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return element;
}

export const notice = (...words) => h("p.notice", null, words);

export const hint = (...words) => h("p.hint", null, words);

export const button = (id, label, onclick) => h("button", { id, type: "button", onclick }, label);

export const field = (label, ...controls) => h("label.field", null, h("span", null, label), controls);

export function card(title, tools, ...children) {
  return h("section.card", null, h("header", null, h("h2", null, title), h("div.tools", null, tools)), children);
}

/** A drop-down list of [value, label], or of [heading, such a list]. */
export function select(id, options, chosen, onchoose) {
  const option = ([value, label]) =>
    Array.isArray(label)
      ? label.length > 0 && h("optgroup", { label: value }, label.map(option))
      : h("option", { value, selected: value === chosen }, label);
  return h("select", { id, onchange: (event) => onchoose(event.target.value) }, options.map(option));
}

/** A part of the page that is built again only when its key changes. The old content stays until the new is ready. */
export function slot(name) {
  const element = h(`div.slot.${name}`);
  let shown;
  element.show = async (parts, build) => {
    const key = JSON.stringify(parts);
    if (key === shown) return;
    shown = key;
    element.setAttribute("aria-busy", "true");
    const retry = () => {
      shown = undefined;
      element.show(parts, build);
    };
    const content = await (async () => build())().catch((error) => failure(error, retry));
    if (key !== shown) return;
    fill(element, content).removeAttribute("aria-busy");
    // Charts get their height before the next paint, or the page would jump.
    for (const chart of element.querySelectorAll(".drawing")) chart.fit();
  };
  return element;
}

function failure(error, retry) {
  console.error(error);
  return h(
    "p.notice.failure",
    { role: "alert" },
    `This could not be shown: ${error.message}. `,
    button(null, "Try again", retry),
  );
}
