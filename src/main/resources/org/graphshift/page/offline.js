// The data of a report file, which view.Contents describes. It answers as served.js does.
import { instant } from "./format.js";
import { about, contactsIn, featuresIn } from "./offline-person.js";

const MATCHES = 20;

async function unpack(parcel) {
  const bytes = Uint8Array.from(atob(parcel), (char) => char.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const leftOut = (windowStart, windowEnd) => ({
  windowStart,
  windowEnd,
  status: "skipped",
  reason: "this file has no room for them",
  nodes: [],
  predictedContacts: [],
  predictedGroups: [],
  communityChanges: [],
});

export function offline(contents) {
  const opened = [];
  const open = (number) => {
    opened[number] ??= unpack(contents.parcels[number]);
    return opened[number];
  };
  const of = (name) => contents.networks.find((network) => network.name === name);

  async function contrast(packed) {
    const scene = { ...(await open(packed.scene)), frames: await Promise.all(packed.frames.map(open)) };
    const planeAt = async (alpha) => d3.least(await open(packed.planes), (plane) => Math.abs(plane.alpha - alpha));
    return { scene, planeAt: packed.planes === null ? null : planeAt };
  }

  async function reports(network, from, until) {
    const [first, last] = [Date.parse(from), Date.parse(until)];
    const parcels = Object.entries(of(network).reports).map(([start, number]) => [Date.parse(start), number]);
    const wanted = parcels.filter(([start], i) => start < last && !(parcels[i + 1]?.[0] <= first));
    const all = (await Promise.all(wanted.map(([, number]) => open(number)))).flat();
    return all.filter((report) => Date.parse(report.windowStart) >= first && Date.parse(report.windowStart) < last);
  }

  /** The windows with contacts, each with a way to its frame if the file has that in full. */
  async function windows(network) {
    const { frames, timeline } = of(network);
    return (await open(timeline)).windows
      .filter((tick) => tick.edges > 0)
      .map((tick) => ({ ...tick, frame: instant(tick.start) in frames && (() => open(frames[instant(tick.start)])) }));
  }

  async function insights(network, from, until, person) {
    const packed = of(network).insights;
    if (Object.keys(packed).length === 0) return [];
    const one = async ({ start, end }) => {
      const insight = instant(start) in packed ? await open(packed[instant(start)]) : leftOut(start, end);
      return person === undefined ? insight : about(insight, person);
    };
    const within = ({ start }) => Date.parse(start) >= Date.parse(from) && Date.parse(start) < Date.parse(until);
    return Promise.all((await windows(network)).filter(within).map(one));
  }

  return {
    live: false,
    neutral: contents.neutral,
    comparison: contents.comparison && { ...contents.comparison, load: () => contrast(contents.comparison.packed) },
    overview: async () => ({ seesNodes: true, networks: contents.standings }),
    timeline: (network) => open(of(network).timeline),
    alerts: async (network) => of(network).alerts,
    reports,
    insights,
    backgrounds: (network, target) =>
      of(network)
        .pairs.filter((pair) => pair.target === target)
        .map((pair) => pair.background),
    contrast: (network, target, background) =>
      contrast(of(network).pairs.find((pair) => pair.target === target && pair.background === background).packed),
    people: async (network, text) =>
      d3
        .sort(
          (contents.comparison ?? of(network)).people.filter((id) => id.toLowerCase().includes(text.toLowerCase())),
          (id) => id.length,
        )
        .slice(0, MATCHES),
    person: async (network, person) =>
      featuresIn(await windows(network), (await open(of(network).timeline)).features, person),
    contacts: async (network, person, asked) => contactsIn(await windows(network), of(network).dayStart, person, asked),
  };
}
