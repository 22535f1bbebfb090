// The linked views of two contrasted networks (Fujiwara et al. 2020, Figures 1, 3 and 7).
import { colouring, colourOptions } from "./colouring.js";
import { distribution } from "./distribution.js";
import { button, field, fill, h, hint, notice, select } from "./dom.js";
import { count, number } from "./format.js";
import { graphs } from "./graphs.js";
import { legend } from "./legend.js";
import { loadings } from "./loadings.js";
import { plane } from "./plane.js";
import { note } from "./route.js";
import { selection } from "./selection.js";

/**
 * The views share `view`: what was given, the people of both networks, and the present plane, colouring and
 * selection. Each of those three has an event of its name.
 */
export function contrast(given) {
  const { scene, choices, place } = given;
  const events = d3.dispatch("plane", "colour", "select");
  const sides = scene.frames.map((frame, side) =>
    frame.nodes.map((id, row) => ({ id, side, row, key: scene.samePeople ? id : `${side} ${id}` })),
  );
  const withIds = (ids) => sides.flat().filter((person) => ids.includes(person.id));
  const keys = (people) => new Set(people.map((person) => person.key));
  const view = {
    ...given,
    sides,
    plane: scene.plane,
    colouring: colouring(given, choices.colour),
    selected: keys(withIds(choices.person ? [choices.person] : given.involved)),
    on: (name, listener) => events.on(name, listener),
    colourBy(key) {
      view.colouring = colouring(given, key);
      colours.value = key;
      note({ colour: key }, place);
      events.call("colour");
    },
    select(people) {
      view.selected = keys(people);
      events.call("select");
    },
    showPlane(next) {
      view.plane = next;
      events.call("plane");
    },
  };
  const colours = select("colour", colourOptions(scene), view.colouring.key, view.colourBy);
  const key = legend(view);
  view.beside = () => [key.querySelector("svg")];
  const involved = withIds(given.involved);
  const shortcuts = [
    involved.length > 0 && button("select-involved", "The alert's people", () => view.select(involved)),
    button("select-none", "Nobody", () => view.select([])),
  ];
  return h(
    "div.contrast",
    null,
    h(
      "div.card.sticky",
      null,
      h(
        "div.controls",
        null,
        given.chooser,
        field("Colour by", colours),
        scene.alphas.length > 0 && alpha(view),
        h("div.field", null, h("span", null, "Highlight"), h("div.line", null, shortcuts)),
      ),
      key,
    ),
    limits(view),
    h("div.three", null, plane(view), graphs(view)),
    h("div.two.uneven", null, loadings(view), h("div.stack", null, distribution(view), selection(view))),
  );
}

function alpha(view) {
  const { scene, planeAt, choices, place } = view;
  const own = scene.plane.alpha;
  const stop = (value) => d3.minIndex(scene.alphas, (each) => Math.abs(each - value));
  const shown = h("output", { for: "alpha" });
  const slider = h("input", { id: "alpha", type: "range", min: 0, max: scene.alphas.length - 1, disabled: !planeAt });
  let wanted = own;
  const show = (value) => {
    const words = `${number(value)}${value === own ? " (default)" : value === 0 ? " (plain PCA)" : ""}`;
    slider.value = stop(value);
    slider.setAttribute("aria-valuetext", words);
    fill(shown, planeAt ? words : `${number(value)} (fixed in this file)`);
  };
  const move = async (value) => {
    wanted = value;
    show(value);
    try {
      const next = value === own ? scene.plane : await planeAt(value);
      if (wanted !== value) return;
      view.showPlane(next);
      show(next.alpha);
    } catch (error) {
      show(view.plane.alpha);
      shown.append(`; not moved: ${error.message}`);
    }
  };
  slider.addEventListener("input", () => {
    const value = scene.alphas[slider.value];
    note({ alpha: value === own ? null : value }, place);
    move(value);
  });
  show(own);
  if (planeAt && Number(choices.alpha) >= 0) move(Number(choices.alpha));
  const label = field(["Alpha ", shown], slider);
  label.title = "How heavily the background's variance counts against a direction";
  return label;
}

function limits({ scene, reported }) {
  const [target] = scene.frames;
  const hidden = scene.features.filter((term) => !Object.hasOwn(target.features, term.formula)).length;
  return [
    scene.sampleStep > 1 &&
      notice(
        `Sampled: ${scene.frames.map((frame) => `${count(frame.nodes.length)} of ${count(frame.nodeCount)}`).join(" and ")}`,
        " people are drawn, those who stand out most among them, and the networks are summed up by community.",
        " The contrast itself is of everyone.",
      ),
    reported?.sampled.length > 0 && hint(`Estimated from a sample of people: ${reported.sampled.join(", ")}.`),
    !scene.samePeople && hint("These networks do not seem to be of the same people, so each has its own layout."),
    hidden > 0 && hint(`The values of ${count(hidden)} features are left out, since they could name a person.`),
  ];
}
