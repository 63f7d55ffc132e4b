// The answer of the query check. Its twin is in package finding.
import { ask } from "../api";
import type { OpenMap } from "../app";
import type { Point } from "../geometry";

export interface Shape {
  kind: "boxes" | "triangles" | "segments" | "route" | "points";
  label: string;
  points: Point[];
  partial?: boolean;
}

export interface Instance {
  position: Point;
  message?: string;
  shapes: Shape[];
}

export interface Finding {
  code: string;
  rank: "error" | "warning" | "note";
  message: string;
  subject?: string;
  radius?: number;
  illustration: { summary: string; instances: Instance[]; unlisted?: number };
}

/** Only ground that is baked for a height is checked for a radius. */
export const radiusFor = ({ scene }: OpenMap, radius: number) => (scene.kind === "mesh" && scene.baked ? radius : 0);

export async function loadFindings(map: string, radius: number, signal: AbortSignal): Promise<Finding[]> {
  const answer = await ask<{ findings: Finding[] | null }>(map, "check", { illustrate: true, radius }, signal);
  return answer.findings ?? [];
}
