import { DoubleSide, GreaterDepth, Group, LessEqualDepth, Mesh, MeshBasicMaterial, type Vector3 } from "three";
import type { Patch } from "../stage";
import { geometry } from "./model";

/** Tinted triangles that lie on a mesh. What is behind other triangles shows through them faintly. */
export class Patches extends Group {
  private readonly meshes: Mesh<ReturnType<typeof geometry>, MeshBasicMaterial>[] = [];

  /** Their positions are counted from the middle of the mesh. */
  set(patches: readonly Patch[], middle: Vector3) {
    for (const mesh of this.meshes.splice(0)) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
    this.clear();
    // Hundreds of weak ones would each be a call to the graphics card.
    const weak = patches.filter(({ strong }) => !strong);
    const joined = weak.slice(0, 1).map((first) => ({ ...first, points: weak.flatMap(({ points }) => points) }));
    for (const { points, color, strong } of [...joined, ...patches.filter(({ strong }) => strong)]) {
      const positions = points.flatMap(([x, y, z = 0]) => [x - middle.x, y - middle.y, z - middle.z]);
      const shape = geometry(Float32Array.from(positions));
      for (const [depthFunc, share] of [
        [GreaterDepth, 0.35],
        [LessEqualDepth, 1],
      ] as const) {
        const opacity = share * (strong ? 0.7 : 0.3);
        const blending = { transparent: true, opacity, depthWrite: false, side: DoubleSide, forceSinglePass: true };
        const offset = { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -2 };
        const mesh = new Mesh(shape, new MeshBasicMaterial({ color, depthFunc, ...blending, ...offset }));
        mesh.renderOrder = this.meshes.push(mesh);
        this.add(mesh);
      }
    }
  }
}
