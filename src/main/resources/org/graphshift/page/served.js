// The data of a running monitor. offline.js answers the same questions from a report file.
import { query } from "./route.js";

async function ask(path, options) {
  const response = await fetch(new URL(`api/${path}`, location.origin + location.pathname), options);
  if (!response.ok) {
    const body = await response.json().catch(() => ({}));
    throw Object.assign(new Error(body.error ?? `the server answered ${response.status}`), { status: response.status });
  }
  return response.status === 202 ? null : response.json();
}

const of = (network, what, values = {}) => ask(`networks/${encodeURIComponent(network)}/${what}${query(values)}`);

export const served = {
  live: true,
  overview: () => ask("overview"),
  timeline: (network) => of(network, "timeline"),
  alerts: (network) => ask(`alerts${query({ network })}`),
  reports: (network, from, until) => of(network, "windows", { from, until }),
  backgrounds: () => null,
  contrast: async (network, target, background) => ({
    scene: await of(network, "contrast", { target, background }),
    planeAt: (alpha) => of(network, "plane", { target, background, alpha }),
  }),
  people: (network, search, until) => of(network, "people", { search, until }),
  person: (network, person, until) => of(network, "features", { person, until }),
  contacts: (network, person, asked) => of(network, "contacts", { person, ...asked }),
  insights: (network, from, until, person) => of(network, "insights", { from, until, person }),
  acknowledge: (id, note) =>
    ask(`alerts/${encodeURIComponent(id)}/acknowledgement`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ note }),
    }),
};
