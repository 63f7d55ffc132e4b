// Which finding is chosen, and which of its instances.
import type { Values } from "../app";
import { apart } from "../geometry";
import type { Finding, Instance } from "./api";
import type { FindingState } from "./state";

export interface Choice {
  finding: Finding;
  /** A finding about the whole map has none. */
  instance: Instance | undefined;
}

/** Less than any distance that matters. */
const tieBreak = 1e-6;

export const listOf = ({ findings }: Values) => (findings instanceof Error ? null : findings);

export function choiceOf(values: Values): Choice | null {
  const finding = listOf(values)?.[values.finding - 1];
  if (!finding) return null;
  const { instances } = finding.illustration;
  return { finding, instance: instances[values.instance - 1] ?? instances[0] };
}

/**
 * Finds a choice among the findings of the map's next version, in which the numbers may differ. If its place is
 * mended, the nearest other one of that kind takes over.
 */
export function findAgain(
  { finding: old, instance }: Choice,
  findings: readonly Finding[],
): Pick<FindingState, "finding" | "instance"> {
  let best = { finding: 0, instance: 1 };
  let least = Infinity;
  for (const [i, finding] of findings.entries()) {
    if (finding.code !== old.code || finding.subject !== old.subject) continue;
    const { instances } = finding.illustration;
    const distances = instances.map((other) => {
      const away = instance ? apart(other.position, instance.position) : 0;
      return away + (other.message === instance?.message ? 0 : tieBreak); // several may stand on one spot
    });
    for (const [k, away] of (distances.length > 0 ? distances : [0]).entries()) {
      const score = away + (finding.rank === old.rank ? 0 : tieBreak);
      if (score >= least) continue;
      least = score;
      best = { finding: i + 1, instance: k + 1 };
    }
  }
  return best;
}
