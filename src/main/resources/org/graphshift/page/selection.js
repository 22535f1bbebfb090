// The highlighted people as a table or, with nobody highlighted, those who stand out most.
import { card, fill, h } from "./dom.js";
import { personLink } from "./facts.js";
import { people } from "./format.js";
import { table } from "./table.js";

const MAX_ATTRIBUTES = 3;

export function selection(view) {
  const element = h("div.selection");
  const twins = d3.rollups(
    view.sides.flat(),
    (both) => [0, 1].map((side) => both.find((person) => person.side === side)),
    (person) => person.key,
  );
  const show = () => {
    const some = view.selected.size > 0;
    const rows = twins.filter(([key, [target]]) => (some ? view.selected.has(key) : target)).map(([, both]) => both);
    const score = ([target]) => (target ? view.plane.scores[target.row] : null);
    const list = table(
      some ? "Highlighted people" : "People who stand out",
      [...columns(view), { name: "Stands out", value: score }],
      d3.sort(rows, (row) => -(score(row) ?? -1)),
      6,
    );
    fill(
      element,
      card(some ? `Highlighted: ${people(rows.length)}` : "Who stands out most in the plane", list.csv, list),
    );
  };
  for (const event of ["plane", "colour", "select"]) view.on(`${event}.selection`, show);
  show();
  return element;
}

function columns({ scene, network, tick, names, colouring }) {
  const either = (row) => row[0] ?? row[1];
  const link = (row) => personLink({ network, tick }, either(row).id);
  const attribute = (name) => ({
    name,
    value: (row) => scene.frames[either(row).side].attributes[name]?.[either(row).row],
  });
  const feature = (name, side) => ({ name, value: (row) => (row[side] ? colouring.value(row[side]) : null) });
  const values = scene.samePeople
    ? ["In target", "In background"].map(feature)
    : [{ name: "Value", value: (row) => colouring.value(either(row)) }];
  return [
    { name: "Person", value: (row) => either(row).id, show: tick && link },
    ...Object.keys(scene.frames[0].attributes).slice(0, MAX_ATTRIBUTES).map(attribute),
    ...(scene.samePeople ? [] : [{ name: "Network", value: (row) => names[either(row).side] }]),
    ...(colouring.scale ? values : []),
  ];
}
