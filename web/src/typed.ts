// Reads what users type or paste for a place.
import type { Point } from "./geometry";
import type { Place } from "./scene";
import { toPoint } from "./text";

const number = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const coordinate = new RegExp(`^(?:([xyz])=)?(${number})f?$`);

/** Reads a point as logs print it: 135 0 -1027, (135, 0, -1027), x=135 y=0 z=-1027, Vector3(135f, 0f, -1027f). */
export function parsePoint(text: string): Point | null {
  const list = text
    .toLowerCase()
    .replaceAll("−", "-")
    .replace(/["']/g, "")
    .replace(/^\s*\w*\s*[=:]?\s*[([{<](.*)[)\]}>]\s*$/, "$1")
    .replace(/\s*[=:]\s*/g, "=")
    .trim();
  // One kind of separator only, so that 1,5 2 is refused and not read as three numbers.
  const separator = [";", ","].find((mark) => list.includes(mark)) ?? /\s+/;
  const parts = list.split(separator).map((part) => coordinate.exec(part.trim()));
  if (!parts.every((part) => part !== null)) return null;
  const sorted = parts.toSorted((a, b) => (a[1] ?? "").localeCompare(b[1] ?? ""));
  const axes = sorted.map((part) => part[1] ?? "").join("");
  const values = sorted.map((part) => Number(part[2]));
  const whole = axes === "" || (axes.length === parts.length && ["xy", "xz", "xyz"].includes(axes));
  return whole && values.every(Number.isFinite) ? toPoint(values) : null;
}

/** The places that a name may mean. As on the command line, case, spaces and punctuation need not be right. */
export function placesCalled(places: readonly Place[], text: string): Place[] {
  const loose = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{Nd}]/gu, "");
  const rules = [
    (name: string) => name === text || name === `region:${text}`,
    (name: string) => loose(name) === loose(text),
    (name: string) => loose(name) === `region${loose(text)}`,
  ];
  return rules.map((rule) => places.filter(({ name }) => rule(name))).find((found) => found.length > 0) ?? [];
}
