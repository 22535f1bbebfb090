// Who has been seen in the window that is under way, so that a dead reader shows before its report does.
import { h } from "./dom.js";
import { moment, people, plural } from "./format.js";
import { table } from "./table.js";

let open = false;

export function attendance({ windowStart, peopleSeen, groups }) {
  const silent = groups.filter((group) => group.peopleSeen === 0).length;
  const words = [
    `Since ${moment(windowStart)}: ${people(peopleSeen)} seen`,
    peopleSeen > 0 && silent > 0 && `, and nobody of ${plural(silent, "group")}`,
  ];
  if (groups.length === 0) return h("p.card.attendance", null, words);
  const list = table(
    "Seen so far",
    [
      { name: "Group", value: (row) => `${row.attribute} ${row.group}` },
      { name: "People seen", value: (row) => row.peopleSeen },
      {
        name: "Last event",
        value: (row) => row.lastEvent,
        show: (row) => (row.lastEvent ? moment(row.lastEvent) : "never"),
      },
    ],
    d3.sort(groups, (group) => group.peopleSeen),
    groups.length,
  );
  const ontoggle = (event) => {
    open = event.target.open;
  };
  return h("details.card.attendance", { open, ontoggle }, h("summary", { id: "attendance" }, words), list, list.csv);
}
