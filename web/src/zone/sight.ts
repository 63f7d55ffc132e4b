import { apart, between, type Point } from "../geometry";

/** A part of a line that is all in view, or all behind other ground. */
export interface Stretch {
  points: Point[];
  hidden: boolean;
}

/** Cuts a line where it goes out of sight and where it comes back, to within a step. */
export function stretches(line: readonly Point[], step: number, isHidden: (point: Point) => boolean): Stretch[] {
  const found: Stretch[] = [];
  for (const [i, to] of line.entries()) {
    const from = line[i - 1];
    if (!from) continue;
    const parts = Math.ceil(apart(from, to) / step);
    for (let part = 0; part < parts; part++) {
      const at = (offset: number) => between(from, to, (part + offset) / parts);
      const [hidden, last] = [isHidden(at(0.5)), found.at(-1)];
      if (last?.hidden === hidden) last.points.push(at(1));
      else found.push({ points: [at(0), at(1)], hidden });
    }
  }
  return found;
}
