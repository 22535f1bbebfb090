// Saves tables as CSV and charts as PNG.
import { h } from "./dom.js";

const PAINT = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "opacity"];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "display"];
const MARGIN = 16;
const SHARPNESS = 2;

function save(title, extension, blob) {
  const name = title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** A spreadsheet would run text that starts like a formula. */
const inert = (cell) => (typeof cell === "string" && /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell);

export function saveCsv(title, rows) {
  const text = d3.csvFormatRows(rows.map((row) => row.map(inert)));
  save(title, "csv", new Blob([`\uFEFF${text}\n`], { type: "text/csv" }));
}

/** A copy that needs no style sheet. */
async function picture(svg) {
  const copy = svg.cloneNode(true);
  const copies = [copy, ...copy.querySelectorAll("*")];
  [svg, ...svg.querySelectorAll("*")].forEach((element, i) => {
    const style = getComputedStyle(element);
    copies[i].removeAttribute("style");
    for (const name of [...PAINT, ...TYPE]) copies[i].setAttribute(name, style.getPropertyValue(name));
  });
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** How far to the right anything is drawn. */
const inked = (svg) => Math.min(svg.clientWidth, svg.getBBox().x + svg.getBBox().width);

/** One image of a title and, under it, some drawings. */
export async function savePng(title, svgs) {
  const images = await Promise.all(svgs.map(picture));
  const style = getComputedStyle(svgs[0].closest(".card"));
  const canvas = h("canvas", {
    width: SHARPNESS * (d3.max(svgs, inked) + 2 * MARGIN),
    height: SHARPNESS * (d3.sum(images, (image) => image.height) + 4 * MARGIN),
  });
  const pen = canvas.getContext("2d");
  pen.fillStyle = style.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SHARPNESS, SHARPNESS);
  pen.fillStyle = style.color;
  pen.font = `600 14px ${style.fontFamily}`;
  pen.fillText(title, MARGIN, 1.75 * MARGIN, canvas.width / SHARPNESS - 2 * MARGIN);
  let top = 3 * MARGIN;
  for (const image of images) {
    pen.drawImage(image, MARGIN, top);
    top += image.height;
  }
  canvas.toBlob((blob) => save(title, "png", blob));
}
