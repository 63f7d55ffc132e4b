import {
  BackSide,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  FrontSide,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  Points,
  PointsMaterial,
  type Ray,
  Triangle,
  Vector3,
} from "three";
import { MeshBVH } from "three-mesh-bvh";
import { extent, type MeshScene } from "../scene";
import type { Layer } from "../stage";
import {
  groundMaterial,
  heightColors,
  leafPicture,
  modes,
  quadtreeColor,
  rgb,
  slopeColors,
  wallColor,
} from "./material";

const [outlineColor, seamColor, linkColor] = ["#ffffff", "#ffb020", "#c85aff"];

/** The least range of heights that takes the whole ramp, as a share of the mesh's size. Pictures have the same. */
const leastRelief = 0.02;

export function layersOf(scene: MeshScene): Layer[] {
  return [
    {
      id: "surface",
      label: "Baked surface",
      color: heightColors[1] ?? "",
      on: true,
      content: scene.baked ? scene.floors : [],
    },
    {
      id: "walls",
      label: scene.baked ? "Level" : scene.kind_names.length > 0 ? "No ground" : "Walls",
      color: wallColor,
      on: true,
      content: scene.walls,
    },
    { id: "wireframe", label: "Wireframe", color: "#2c333d", on: false, content: scene.floors },
    { id: "outline", label: "Outline", color: outlineColor, on: scene.baked, content: scene.outline },
    { id: "seams", label: "Seams", color: seamColor, on: false, content: scene.seams },
    { id: "links", label: scene.baked ? "Links" : "Off-mesh links", color: linkColor, on: true, content: scene.links },
    { id: "quadtree", label: "Quadtree", color: quadtreeColor, on: false, content: scene.quadtree },
  ].filter((layer) => layer.content.length > 0);
}

export const geometry = (positions: Float32Array) =>
  new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));

const lines = (ends: Float32Array, color: string) => new LineSegments(geometry(ends), new LineBasicMaterial({ color }));

const byCorner = (byTriangle: Int32Array) =>
  new BufferAttribute(
    Float32Array.from({ length: 3 * byTriangle.length }, (_, i) => byTriangle[Math.floor(i / 3)] ?? -1),
    1,
  );

/** Many seams are shorter than a pixel, so their ends are marked too. */
const dots = (ends: Float32Array, color: string, size: number) =>
  new Points(
    geometry(ends),
    new PointsMaterial({ color, size, sizeAttenuation: false, depthTest: false, transparent: true }),
  );

export interface Heights {
  /** Most corners lie between these, so that one spire does not take all the colours. */
  usual: [number, number];
  /** The ends of the ramp. They are some way apart, so that ground that is all but flat has one colour. */
  ramp: [number, number];
}

function heightsOf(scene: MeshScene): Heights {
  const heights = scene.floors.filter((_, i) => i % 3 === 1).sort();
  const at = (share: number) => heights[Math.floor(share * heights.length)] ?? 0;
  const [low, high] = [at(0.01), at(0.99)];
  const lacking = Math.max(0, leastRelief * extent(scene) - (high - low));
  return { usual: [low, high], ramp: [low - lacking / 3, high + (2 * lacking) / 3] };
}

/** A wall blocks from either side, so its back is drawn too: as glass, through which one looks into a room. */
function backsOfWalls(triangles: Float32Array): Mesh {
  const [triangle, normal] = [new Triangle(), new Vector3()];
  const steep: number[] = [];
  for (let i = 0; i < triangles.length; i += 9) {
    for (const [k, corner] of [triangle.a, triangle.b, triangle.c].entries()) corner.fromArray(triangles, i + 3 * k);
    if (Math.abs(triangle.getNormal(normal).y) < 0.3) steep.push(...triangles.subarray(i, i + 9));
  }
  const glass = { color: wallColor, side: BackSide, transparent: true, opacity: 0.35, depthWrite: false };
  return new Mesh(geometry(Float32Array.from(steep)), new MeshBasicMaterial(glass));
}

/** The edges of the leaves, as a plan at one height. */
function leafPlan(boxes: Float32Array, y: number): Float32Array {
  const ends = new Float32Array(boxes.length * 4);
  for (let i = 0; i < boxes.length; i += 6) {
    const [x0 = 0, , z0 = 0, x1 = 0, , z1 = 0] = boxes.subarray(i, i + 6);
    ends.set([x0, y, z0, x1, y, z0, x1, y, z0, x1, y, z1, x1, y, z1, x0, y, z1, x0, y, z1, x0, y, z0], i * 4);
  }
  return ends;
}

function cast({ geometry }: Mesh, ray: Ray, near: number, far: number) {
  if (geometry.getAttribute("position").count === 0 || !(near < far)) return null;
  geometry.boundsTree ??= new MeshBVH(geometry, { indirect: true }); // keeps the order of the triangles
  return (geometry.boundsTree as MeshBVH).raycastFirst(ray, FrontSide, near, far);
}

/** A mesh as three.js objects. */
export class Model extends Group {
  private readonly floors: Mesh;
  /** The height above which nothing is drawn. */
  ceiling = Infinity;
  readonly heights: Heights;
  /** Enough corners of the floors to frame them by. */
  readonly someCorners: Vector3[] = [];
  private readonly floorLook;
  private readonly wallLook;
  private readonly parts;
  private readonly pieces;
  private readonly kinds;
  private readonly baked;
  /** How far behind other triangles a floor may lie and still count as first, since it may be a part of them. */
  readonly slack;

  constructor(scene: MeshScene) {
    super();
    this.heights = heightsOf(scene);
    this.slack = extent(scene) * 1e-5;
    const leaves = leafPicture(scene.quadtree);
    this.floorLook = groundMaterial(this.heights.ramp, leaves);
    this.wallLook = groundMaterial(this.heights.ramp, leaves);
    // Only fronts are drawn, so that one looks into a room through its ceiling.
    // That would hide all of a mesh that is upside down.
    if (scene.floors.length === 0) this.wallLook.material.side = DoubleSide;
    // A baked floor lies in the very plane of the triangle that it was cut from.
    if (scene.baked) Object.assign(this.wallLook.material, { polygonOffsetFactor: 2, polygonOffsetUnits: 64 });
    this.baked = scene.baked;
    this.pieces = byCorner(scene.pieces);
    this.kinds = byCorner(scene.kinds);
    this.floors = new Mesh(geometry(scene.floors), this.floorLook.material);
    const bottom = (scene.bounds.min[1] - scene.bounds.max[1]) / 2;
    this.parts = {
      walls: new Mesh(geometry(scene.walls), this.wallLook.material),
      outline: lines(scene.outline, outlineColor),
      seams: lines(scene.seams, seamColor).add(dots(scene.seams, seamColor, 3)),
      links: lines(scene.links, linkColor).add(dots(scene.links, linkColor, 7)),
      quadtree: lines(leafPlan(scene.quadtree, bottom - 1), "#27405e"),
    };
    if (scene.baked) this.parts.walls.add(backsOfWalls(scene.walls));
    this.parts.quadtree.renderOrder = -1; // under all else, even ground that is just as low
    this.parts.quadtree.material.depthTest = false;
    this.add(this.floors, ...Object.values(this.parts));
    this.scale.z = -1; // The game's axes are left-handed, and those of three.js are not.
    this.updateMatrixWorld();
    const stride = 3 * Math.ceil(scene.floors.length / 3 / 4000);
    for (let i = 0; i < scene.floors.length; i += stride) {
      this.someCorners.push(this.localToWorld(new Vector3().fromArray(scene.floors, i)));
    }
  }

  /** The first floor that a ray in the scene's own axes meets. */
  castAtFloors = (ray: Ray) => cast(this.floors, ray, 0, Infinity);

  /** The same for all that is drawn. */
  cast(ray: Ray, length = Infinity, ceiling = this.ceiling) {
    const toCeiling = (ceiling - ray.origin.y) / ray.direction.y;
    const near = ray.direction.y < 0 ? Math.max(0, toCeiling) : 0;
    const far = ray.direction.y < 0 ? length : Math.min(length, toCeiling);
    const floor = cast(this.floors, ray, near, far);
    const { walls } = this.parts;
    const wall = walls.visible ? cast(walls, ray, near, floor ? floor.distance - this.slack : far) : null;
    return wall ? { ...wall, isFloor: false } : floor && { ...floor, isFloor: true };
  }

  show(shading: string, shown: ReadonlySet<string>, muted: boolean) {
    this.floors.visible = !this.baked || shown.has("surface");
    for (const [id, part] of Object.entries(this.parts)) part.visible = shown.has(id);
    const { uniforms } = this.floorLook;
    this.floors.geometry.setAttribute("piece", shading === "flags" ? this.kinds : this.pieces);
    uniforms.mode.value = modes[shading];
    uniforms.ramp.value = (shading === "slope" ? slopeColors : heightColors).map(rgb);
    uniforms.muted.value = muted;
    uniforms.quadtree.value = shown.has("quadtree");
    uniforms.wireframe.value = this.wallLook.uniforms.wireframe.value = shown.has("wireframe");
  }
}
