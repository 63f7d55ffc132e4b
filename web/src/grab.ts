// Finds the mark under a pixel.
import type { App } from "./app";
import type { Handle } from "./feature";
import { apart, type Pixel, type Point, shift } from "./geometry";

/** In pixels: how near its point a mark is taken hold of. */
const reach = 13;

export interface Grab {
  handle: Handle;
  /** From the pointer to the handle's point, for a mark that is held elsewhere; or else null. */
  offset: Pixel | null;
}

/** The point under a pixel that is level with another, whether or not there is ground. It is found by Newton's method. */
export function levelWith(app: App, near: Point, pixel: Pixel): Point | null {
  const step = app.camera.span / 1000;
  let point = near;
  for (let i = 0; i < 12; i++) {
    const [at, east, north] = [point, shift(point, step, 0), shift(point, 0, step)].map((p) =>
      app.values.open?.stage.project(p),
    );
    if (!at || !east || !north) return null;
    if (apart(at, pixel) < 0.01) return point;
    const cross = (a: Pixel, b: Pixel) => (a[0] - at[0]) * (b[1] - at[1]) - (a[1] - at[1]) * (b[0] - at[0]);
    const scale = step / cross(east, north);
    point = shift(point, scale * cross(pixel, north), scale * cross(east, pixel));
  }
  return null;
}

/** The handle whose point is nearest, or else the first whose mark covers the pixel. */
export function grabAt(app: App, pixel: Pixel): Grab | null {
  const shown = app.features
    .flatMap((feature) => feature.handles?.() ?? [])
    .flatMap((handle) => {
      const at = app.values.open?.stage.project(handle.point);
      return at ? [{ handle, at, away: apart([at[0], at[1] - (handle.lift ?? 0)], pixel) }] : [];
    });
  const [nearest] = shown.filter(({ handle, away }) => away <= (handle.reach ?? reach)).sort((a, b) => a.away - b.away);
  if (nearest) return { handle: nearest.handle, offset: null };
  const under = shown.find(({ handle }) => {
    const point = handle.covers && levelWith(app, handle.point, pixel);
    return point && handle.covers?.(point);
  });
  return under ? { handle: under.handle, offset: [under.at[0] - pixel[0], under.at[1] - pixel[1]] } : null;
}
