import { apart, between, clamp, mix, type Point } from "./geometry";

export interface Camera {
  centre: Point;
  /** The length in the world that fills the canvas from top to bottom, at the centre. */
  span: number;
  /** In degrees: the turn away from north, and how steeply the camera looks down. Grids use neither. */
  yaw: number;
  pitch: number;
}

/** Zooms so that the anchor stays where it is on the screen. */
export function zoom(camera: Camera, anchor: Point, factor: number, [least, most]: readonly [number, number]): Camera {
  const span = clamp(camera.span / factor, least, most);
  return { ...camera, span, centre: between(anchor, camera.centre, span / camera.span) };
}

export function orbit(camera: Camera, right: number, down: number): Camera {
  const degreesPerPixel = 0.3;
  const yaw = (camera.yaw - right * degreesPerPixel) % 360;
  return { ...camera, yaw, pitch: clamp(camera.pitch + down * degreesPerPixel, 2, 90) };
}

/** The camera part of the way through a flight. It rises midway, so that one sees where it goes. */
export function inFlight(from: Camera, to: Camera, progress: number): Camera {
  const share = progress * progress * (3 - 2 * progress);
  const rise = Math.max(0, apart(from.centre, to.centre) - Math.max(from.span, to.span)) * 2 * share * (1 - share);
  return {
    centre: between(from.centre, to.centre, share),
    span: from.span * (to.span / from.span) ** share + rise,
    yaw: mix(from.yaw, to.yaw, share),
    pitch: mix(from.pitch, to.pitch, share),
  };
}

/** In pixels: what the buttons above the map cover of it. */
const barHeight = 56;

/** By how much to zoom out, so that what fills a view of some height is clear of the buttons. */
export const barMargin = (height: number) => height / Math.max(height / 2, height - 2 * barHeight);
