import { type Finding, placesOf } from "../api";
import { circle } from "../geometry";
import type { Pen } from "../pen";

const rankColors = { error: "#ff6b6b", warning: "#ffa528", note: "#82beff" };
/** More pins than this would hide the map. The chosen finding always has its own. */
const maxPins = 40;

export function drawFindings(pen: Pen, findings: readonly Finding[], chosen: number) {
  const pin = (finding: Finding, number: number, radius: number) => {
    if (finding.position) pen.dot(finding.position, radius, rankColors[finding.rank], String(number));
  };
  for (const [i, finding] of [...findings.slice(0, maxPins).entries()].reverse()) {
    if (i + 1 !== chosen) pin(finding, i + 1, 8);
  }
  const finding = findings[chosen - 1];
  if (!finding) return;
  const color = rankColors[finding.rank];
  pen.line(finding.route ?? [], color, 2.5, [2, 7]);
  for (const place of placesOf(finding)) {
    if (finding.radius) pen.area(circle(place, finding.radius), color, "14");
    pen.dot(place, 4, color);
  }
  pin(finding, chosen, 11);
}
