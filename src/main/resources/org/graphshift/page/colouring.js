// What the people of a contrast are coloured by: their network, a community, an attribute or a feature.
import { capital, natural } from "./format.js";

const COLOURS = 7;
const SHAPES = [d3.symbolCircle, d3.symbolSquare, d3.symbolTriangle, d3.symbolDiamond, d3.symbolCross];
const OTHERS = { name: "other or none", colour: "var(--other)", shape: d3.symbolCircle };

/** Viridis, without the ends that vanish on a dark or a white page. */
const sequential = (share) => d3.interpolateViridis(0.08 + 0.87 * share);

/** Attributes that sort people into groups, rather than name them. */
function groupings({ frames: [target] }) {
  return Object.entries(target.attributes)
    .filter(([name]) => !Object.hasOwn(target.features, name))
    .filter(([, column]) => new Set(column).size <= Math.max(2, column.length / 2))
    .map(([name]) => name);
}

const features = (scene) =>
  scene.features.filter((term) => scene.frames.every((frame) => Object.hasOwn(frame.features, term.formula)));

export function colourOptions(scene) {
  return [
    ["network", "Network"],
    ["community", "Community"],
    ["Attributes", groupings(scene).map((name) => [`attribute:${name}`, name])],
    ["Features", features(scene).map((term) => [`feature:${term.formula}`, capital(term.words)])],
  ];
}

/**
 * The colouring with some key or, if there is none, by the finest grouping or else the feature that counts most.
 * It has value(person), colour(person) and shape(person), and either `groups` or a `scale`.
 */
export function colouring({ scene, names, group }, key) {
  const attribute = groupings(scene).find((name) => key === `attribute:${name}`);
  const term = features(scene).find((each) => key === `feature:${each.formula}`);
  if (term) return byNumber(scene, key, term);
  if (attribute !== undefined) {
    const value = ({ side, row }) => scene.frames[side].attributes[attribute]?.[row] ?? "";
    const sizes = d3.rollups(
      scene.frames.flatMap((frame) => frame.attributes[attribute] ?? []).filter(Boolean),
      (all) => all.length,
      (name) => name,
    );
    const largest = d3.sort(sizes, ([, size]) => -size).slice(0, COLOURS * SHAPES.length);
    return byGroup(key, attribute, largest.map(([name]) => name).sort(natural), value);
  }
  if (key === "community") {
    const most = d3.max(scene.communities, (blocks) => blocks.sizes.length);
    const labels = d3.range(Math.min(most, 2 * COLOURS)).map((label) => `${label + 1}`);
    return byGroup(key, "community", labels, ({ side, row }) => `${scene.communities[side].labels[row] + 1 || ""}`);
  }
  if (key === "network") {
    const labels = [`${names[0]} (target)`, `${names[1]} (background)`];
    return byGroup(key, "network", labels, ({ side }) => labels[side]);
  }
  return colouring({ scene, names }, fallback(scene, group));
}

function fallback(scene, group) {
  const finest = d3.greatest(groupings(scene), (name) =>
    name === group ? Infinity : new Set(scene.frames[0].attributes[name]).size,
  );
  const strongest = d3.greatest(features(scene), (term) =>
    Math.abs(scene.plane.loadings[0][scene.features.indexOf(term)]),
  );
  if (finest !== undefined) return `attribute:${finest}`;
  return strongest ? `feature:${strongest.formula}` : "network";
}

/** Beyond the few colours that everyone can tell apart, groups also differ in shape. */
function byGroup(key, title, names, value) {
  const groups = new Map(
    names.map((name, i) => [
      name,
      { name, colour: `var(--group-${i % COLOURS})`, shape: SHAPES[Math.floor(i / COLOURS)] },
    ]),
  );
  const group = (person) => groups.get(value(person)) ?? OTHERS;
  return {
    key,
    title,
    value,
    group,
    groups: [...groups.values(), OTHERS],
    colour: (person) => group(person).colour,
    shape: (person) => group(person).shape,
  };
}

function byNumber(scene, key, term) {
  const value = ({ side, row }) => scene.frames[side].features[term.formula][row];
  const [low, high] = d3.extent(scene.frames.flatMap((frame) => frame.features[term.formula]));
  const scale = d3.scaleSequential([low, high], sequential);
  return {
    key,
    title: term.words,
    formula: term.formula,
    value,
    scale,
    colour: (person) => scale(value(person)),
    shape: () => d3.symbolCircle,
  };
}
