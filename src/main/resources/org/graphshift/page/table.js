import { button, fill, h } from "./dom.js";
import { saveCsv } from "./download.js";
import { count, number } from "./format.js";

const MORE = 200;

/** A button that saves all of some rows. A column is {name, value(row)}, and may have show(row) for the page. */
export function csvButton(title, columns, rows) {
  const save = () => {
    const cells = rows().map((row) => columns().map((column) => column.value(row)));
    saveCsv(title, [columns().map((column) => column.name), ...cells]);
  };
  return h("button.quiet", { type: "button", "aria-label": `${title} as CSV`, onclick: save }, "CSV");
}

/** A table that shows its first rows, and more on request. Its `csv` is the button that saves them all. */
export function table(title, columns, rows, first = 10) {
  const numeric = columns.map((column) => rows.some((row) => typeof column.value(row) === "number"));
  const tag = (name, i) => (numeric[i] ? `${name}.number` : name);
  const text = (column, row, i) => column.show?.(row) ?? (numeric[i] ? number(column.value(row)) : column.value(row));
  const line = (row) =>
    h(
      "tr",
      null,
      columns.map((column, i) => h(tag("td", i), null, text(column, row, i))),
    );
  const headings = columns.map((column, i) => h(tag("th", i), { scope: "col" }, column.name));
  const body = h("tbody");
  const foot = h("div.more");
  const show = (shown) => {
    const left = rows.length - shown;
    const label = left <= MORE ? `Show all ${count(rows.length)}` : `Show ${MORE} more of ${count(rows.length)}`;
    fill(body, rows.slice(0, shown).map(line));
    fill(foot, left > 0 && button(null, label, () => show(shown + MORE)));
  };
  show(first);
  const element = h(
    "div.table",
    null,
    h("table", { "aria-label": title }, h("thead", null, h("tr", null, headings)), body),
    foot,
  );
  element.csv = csvButton(
    title,
    () => columns,
    () => rows,
  );
  return element;
}

/** A column for each attribute that any of the rows has. */
export function attributeColumns(rows, attributesOf) {
  const names = new Set(rows.flatMap((row) => Object.keys(attributesOf(row))));
  return [...names].map((name) => ({
    name,
    value: (row) => (Object.hasOwn(attributesOf(row), name) ? attributesOf(row)[name] : ""),
  }));
}
