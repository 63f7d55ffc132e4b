import { count, type Fields, listOf, placed } from "../field";
import type { Point } from "../geometry";
import { parseNumbers, toPoint } from "../text";

export const groupColors = ["#ff9f43", "#54c8ff", "#f78fff", "#b8f34a", "#ffffff", "#a99bff"];
export const maxAgents = 500;

/** Agents that start round one point. */
export interface Group {
  from: Point;
  to: Point | null;
}

export interface CrowdState {
  groups: readonly Group[];
  /** How many each group has. */
  agents: number;
}

const groups = listOf<Group>({
  read(text) {
    const [from = null, to = null] = text.split("~").map((part) => toPoint(parseNumbers(part)));
    return from && { from, to };
  },
  write: ({ from, to }) => (to ? [from, to] : [from]).join("~"),
});

export const crowdFields: Fields<CrowdState> = {
  groups: placed({ ...groups, read: (text) => groups.read(text)?.slice(0, groupColors.length) ?? null }),
  agents: count(30, maxAgents),
};
