import { DataTexture, FloatType, RGBAFormat, ShaderMaterial, Vector2, Vector3, Vector4 } from "three";
import { channels, fromChannels } from "../tint";

export const heightColors = ["#41867f", "#72ad6e", "#bcc67e", "#ceaa78", "#f0e8dc"];
export const slopeColors = ["#4f9d8b", "#b9c873", "#e8b04f", "#dd6248", "#8e2f5c"];
export const [wallColor, quadtreeColor] = ["#66707f", "#5aa9ff"];

/** The values of the shader's mode. */
export const modes: Readonly<Record<string, number>> = { height: 0, slope: 1, piece: 2, flags: 2, plain: 3 };

const vertexShader = `
#include <clipping_planes_pars_vertex>
attribute float piece;
varying vec3 place, corner;
flat varying float shownPiece;
void main() {
  place = position;
  shownPiece = piece;
  corner = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
  vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * mvPosition;
  #include <clipping_planes_vertex>
}`;

const fragmentShader = `
#include <clipping_planes_pars_fragment>
uniform int mode;
uniform bool muted, wireframe, quadtree;
uniform vec2 heights;
uniform vec3 ramp[5], plain, leafColor;
uniform vec4 leafBounds;
uniform highp sampler2D leaves;
varying vec3 place, corner;
flat varying float shownPiece;

vec3 along(float share) {
  float at = clamp(share, 0.0, 0.9999) * 4.0;
  return mix(ramp[int(at)], ramp[int(at) + 1], fract(at));
}

vec3 pieceColor() {
  if (shownPiece < 0.0) return plain;
  float hue = fract(0.42 + shownPiece * 0.618034);
  return 0.62 + (shownPiece < 0.5 ? 0.12 : 0.34) * cos(6.283185 * (hue - vec3(0.0, 0.333, 0.667)));
}

void main() {
  vec3 normal = normalize(cross(dFdy(place), dFdx(place))); // towards the eye
  vec3 color = plain;
  if (mode == 0) color = along((place.y - heights.x) / (heights.y - heights.x));
  if (mode == 1) color = along(acos(min(abs(normal.y), 1.0)) / 1.570796);
  if (mode == 2) color = pieceColor();
  if (muted) color = 0.8 * mix(color, vec3(dot(color, vec3(0.3, 0.6, 0.1))), 0.55);
  color *= 0.56 + 0.52 * max(dot(normal, normalize(vec3(-0.5, 0.75, 0.45))), 0.0);
  if (wireframe) {
    vec3 pixels = corner / fwidth(corner);
    color *= mix(0.5, 1.0, smoothstep(0.0, 1.0, min(pixels.x, min(pixels.y, pixels.z))));
  }
  if (quadtree) {
    vec4 leaf = texture2D(leaves, (place.xz - leafBounds.xy) / (leafBounds.zw - leafBounds.xy));
    vec2 pixels = min(abs(place.xz - leaf.xy), abs(leaf.zw - place.xz)) / fwidth(place.xz);
    color = mix(leafColor * 0.7, color, smoothstep(0.3, 1.1, min(pixels.x, pixels.y)));
  }
  #include <clipping_planes_fragment>
  gl_FragColor = vec4(color, 1.0);
}`;

/** The shader writes screen colours, so they do not pass through three.js's linear ones. */
export const rgb = (color: string) => new Vector3(...channels(color)).divideScalar(255);

/** The twin of the shader's pieceColor, as it is lit on level ground. */
export function distinctColor(index: number): string {
  const [hue, strength, light] = [0.42 + index * 0.618034, index === 0 ? 0.12 : 0.34, 0.947];
  const level = (phase: number) => 255 * light * (0.62 + strength * Math.cos(2 * Math.PI * (hue - phase)));
  return fromChannels([0, 0.333, 0.667].map(level));
}

/**
 * A picture from above in which each texel holds the corners of its leaf.
 * With it, the shader lays the tree on the ground however that rises and falls.
 */
export function leafPicture(boxes: Float32Array): { texture: DataTexture; bounds: Vector4 } {
  const side = boxes.length > 0 ? 512 : 1;
  const leaves: Vector4[] = [];
  const bounds = new Vector4(Infinity, Infinity, -Infinity, -Infinity);
  for (let i = 0; i < boxes.length; i += 6) {
    const { x, y, z, w } = new Vector4(boxes[i], boxes[i + 2], boxes[i + 3], boxes[i + 5]);
    leaves.push(new Vector4(x, y, z, w));
    bounds.set(Math.min(bounds.x, x), Math.min(bounds.y, y), Math.max(bounds.z, z), Math.max(bounds.w, w));
  }
  const column = (x: number) => Math.round(((x - bounds.x) / (bounds.z - bounds.x)) * side);
  const row = (z: number) => Math.round(((z - bounds.y) / (bounds.w - bounds.y)) * side);
  const texels = new Float32Array(side * side * 4);
  for (const leaf of leaves) {
    for (let r = row(leaf.y); r < row(leaf.w); r++) {
      for (let c = column(leaf.x); c < column(leaf.z); c++) leaf.toArray(texels, 4 * (r * side + c));
    }
  }
  const texture = new DataTexture(texels, side, side, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return { texture, bounds };
}

export function groundMaterial(heights: readonly [number, number], leaves: ReturnType<typeof leafPicture>) {
  const uniforms = {
    mode: { value: modes.plain },
    muted: { value: false },
    wireframe: { value: false },
    quadtree: { value: false },
    heights: { value: new Vector2(...heights) },
    ramp: { value: heightColors.map(rgb) },
    plain: { value: rgb(wallColor) },
    leafColor: { value: rgb(quadtreeColor) },
    leaves: { value: leaves.texture },
    leafBounds: { value: leaves.bounds },
  };
  // The offset keeps lines that lie on the ground from flickering through it.
  const offset = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 2 };
  const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, clipping: true, ...offset });
  return { material, uniforms };
}
