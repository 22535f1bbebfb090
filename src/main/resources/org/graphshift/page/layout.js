// Places the people of both networks, each in one spot, so that the two drawings differ only where the networks do.

const STRONGEST = 5;
const LEAST_OVERLAP = 0.05;
const SLICE_MILLIS = 25;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Where people were last drawn, by network: the next window starts from there. */
const remembered = new Map();

const spiral = (i, spacing) =>
  [Math.cos, Math.sin].map((wave) => spacing * Math.sqrt(i + 0.5) * wave(i * GOLDEN_ANGLE));

/** Resolves to a layout for each side: `spots` by key, each with x and y, and `discs` if it is by community. */
export async function layouts(view) {
  const arrange = view.scene.sampleStep > 1 ? byCommunity : byForce;
  if (!view.scene.samePeople) return [await arrange(view, [0]), await arrange(view, [1])];
  const both = await arrange(view, [0, 1]);
  return [both, both];
}

async function settle(simulation) {
  simulation.stop();
  while (simulation.alpha() > 0.02) {
    for (const until = performance.now() + SLICE_MILLIS; performance.now() < until && simulation.alpha() > 0.02; ) {
      simulation.tick();
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function byForce({ scene, sides, network }, which) {
  const before = remembered.get(network) ?? new Map();
  const spots = new Map();
  for (const person of which.flatMap((side) => sides[side]).filter(({ key }) => !spots.has(key))) {
    const [x, y] = spiral(scene.communities[person.side].labels[person.row] + 1, 90);
    const [dx, dy] = spiral(spots.size % 64, 4);
    spots.set(person.key, { x: before.get(person.key)?.x ?? x + dx, y: before.get(person.key)?.y ?? y + dy });
  }
  const known = d3.sum(spots.keys(), (key) => before.has(key)) > spots.size / 2;
  await settle(
    d3
      .forceSimulation([...spots.values()])
      .alpha(known ? 0.3 : 1)
      .force("link", springs({ scene, sides }, which, spots))
      .force("charge", d3.forceManyBody().strength(-50).theta(1.1))
      .force("x", d3.forceX().strength(0.09))
      .force("y", d3.forceY().strength(0.09)),
  );
  if (network !== undefined) remembered.set(network, new Map([...before, ...spots]));
  return { spots };
}

/** A frame's edges by their numbers, longest contact first. Equal ones come in no order that would favour anyone. */
export function longestFirst({ weights }) {
  return d3.sort(d3.shuffler(d3.randomLcg(0.5))(d3.range(weights.length)), (edge) => -weights[edge]);
}

/** Each person's few longest contacts: with all of them, a dense network is one ball. */
function strongest(edges, people) {
  const { sources, targets } = edges;
  const used = new Uint16Array(people.length);
  return longestFirst(edges)
    .filter((edge) => Math.min(used[sources[edge]]++, used[targets[edge]]++) < STRONGEST)
    .map((edge) => [people[sources[edge]].key, people[targets[edge]].key]);
}

/** Returns how much of their contacts two people share in a network, from 0 to 1; undefined if either is absent. */
function overlapIn({ sources, targets }, people) {
  const met = new Map(people.map((person) => [person.key, new Set()]));
  sources.forEach((source, edge) => {
    met.get(people[source].key).add(targets[edge]);
    met.get(people[targets[edge]].key).add(source);
  });
  return (pair) => {
    const [one, other] = d3.sort(
      pair.map((key) => met.get(key)),
      (set) => set?.size,
    );
    if (!one || !other) return undefined;
    return d3.sum(one, (row) => other.has(row)) / (Math.sqrt(one.size * other.size) || 1);
  };
}

/**
 * Two people attract as far as they share contacts in both networks. Groups that are apart in either one therefore
 * stay apart, and a merge or a split shows as lines between them in one drawing only.
 */
function springs({ scene, sides }, which, spots) {
  const pairs = which.flatMap((side) => strongest(scene.frames[side].edges, sides[side]));
  const overlaps = which.map((side) => overlapIn(scene.frames[side].edges, sides[side]));
  const shared = pairs.map((pair) => d3.min(overlaps, (overlap) => overlap(pair)) + LEAST_OVERLAP);
  const usual = d3.median(shared);
  const degrees = d3.rollup(
    pairs.flat(),
    (all) => all.length,
    (key) => key,
  );
  const links = pairs.map((pair, i) => ({
    source: spots.get(pair[0]),
    target: spots.get(pair[1]),
    pull: Math.max(0.08, Math.min(1, (shared[i] / usual) ** 2)) / d3.min(pair, (key) => degrees.get(key)),
  }));
  return d3
    .forceLink(links)
    .distance(24)
    .strength((link) => link.pull);
}

/** A disc for each community, with its sampled people inside. */
async function byCommunity({ scene, sides }, which) {
  const label = ({ side, row }) => scene.communities[side].labels[row];
  const everyone = d3.rollup(
    which.flatMap((side) => sides[side]),
    (twins) => twins[0],
    (person) => person.key,
  );
  const members = d3.group(everyone.values(), label);
  const { sizes, links } = scene.communities[which[0]];
  const discs = [...d3.range(sizes.length), ...(members.has(-1) ? [-1] : [])].map((community) => ({
    community,
    r: 5 * Math.sqrt(members.get(community)?.length ?? 0) + 5,
  }));
  const most = d3.max(links.flat()) || 1;
  const ties = d3
    .cross(d3.range(sizes.length), d3.range(sizes.length), (source, target) => ({ source, target }))
    .filter(({ source, target }) => source < target && links[source][target] > 0);
  const pull = ({ source, target }) =>
    (0.3 * (links[source.index][target.index] / most) ** 2) / Math.sqrt(sizes.length);
  await settle(
    d3
      .forceSimulation(discs)
      .force("link", d3.forceLink(ties).strength(pull))
      .force("apart", d3.forceCollide((disc) => disc.r + 14).iterations(4))
      .force("x", d3.forceX().strength(0.03))
      .force("y", d3.forceY().strength(0.03)),
  );
  const spots = new Map();
  for (const disc of discs) {
    (members.get(disc.community) ?? []).forEach((person, i) => {
      const [dx, dy] = spiral(i, 5);
      spots.set(person.key, { x: disc.x + dx, y: disc.y + dy });
    });
  }
  return { spots, discs };
}
