// The page of a report file that `compare` wrote.
import { contrast } from "./contrast.js";
import { h, slot } from "./dom.js";
import { number } from "./format.js";

export function comparisonPage({ names, report, load }) {
  const element = slot("page");
  document.title = `${names.join(" against ")} · graphshift`;
  element.update = ({ choices }) =>
    element.show(element.visits, async () => {
      const { scene, planeAt } = await load();
      const strongest = scene.features[d3.maxIndex(scene.plane.loadings[0], Math.abs)];
      return [
        h(
          "section.card.story",
          null,
          h("h2.sentence", null, `What ${names[0]} has and ${names[1]} lacks`),
          h(
            "p",
            null,
            `The feature that counts most is ${strongest.words}. `,
            h(
              "span.soft",
              null,
              `Dispersion ratio ${number(report.dispersionRatio)}, Bhattacharyya distance ${number(report.bhattacharyya)},`,
              ` KL divergence ${number(report.klDivergence)}.`,
            ),
          ),
        ),
        contrast({ scene, planeAt, names, reported: report, involved: [], choices }),
      ];
    });
  return element;
}
