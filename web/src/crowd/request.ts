import { changesOf, unitOf } from "../api";
import type { App, Values } from "../app";
import { roundDown } from "../geometry";
import { extent } from "../scene";
import { opening } from "./run";

/** Agents need a body. Without a radius, that is on a grid a little less than the unit's size, and else a guess. */
export function bodyRadius({ open, radius, size }: Values): number {
  if (radius > 0 || !open) return radius;
  const { scene } = open;
  return scene.kind === "grid" ? (size / 2 - 1 / 32) * scene.cell_size : Math.min(5, roundDown(extent(scene) / 150));
}

/** The request for the opening of the run that the user has set up. */
export function crowdRequest(app: App): object | null {
  const { values } = app;
  if (values.groups.length === 0) return null;
  return {
    groups: values.groups.map((group) => ({ ...group, count: values.agents })),
    unit: unitOf({ ...values, radius: bodyRadius(values) }),
    speed: app.speed,
    ...opening,
    ...changesOf(app),
  };
}
