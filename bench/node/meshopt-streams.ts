// Prints the test streams of format/internal/meshopt: generated data, as meshoptimizer encodes and decodes it.
//
//	npx tsx node/meshopt-streams.ts > ../format/internal/meshopt/testdata/streams.json
import { MeshoptDecoder, MeshoptEncoder } from "meshoptimizer";

await Promise.all([MeshoptDecoder.ready, MeshoptEncoder.ready]);

let seed = 1;
function random(below: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}

const lines: string[] = [];
function add(stream: Uint8Array, mode: string, count: number, stride: number, filter = "NONE") {
  const want = new Uint8Array(count * stride);
  MeshoptDecoder.decodeGltfBuffer(want, count, stride, stream, mode, filter);
  const [streamText, wantText] = [stream, want].map((bytes) => Buffer.from(bytes).toString("base64"));
  lines.push(JSON.stringify({ mode, filter, count, stride, stream: streamText, want: wantText }));
}

const count = 290; // more than one block
const vertices = new DataView(new ArrayBuffer(16 * count));
for (let i = 0; i < count; i++) {
  vertices.setUint16(16 * i, 97 * i + random(300), true);
  vertices.setUint16(16 * i + 2, 250 + random(12), true);
  vertices.setUint32(16 * i + 4, random(200) << 13, true);
  vertices.setUint8(16 * i + 8, i >> 3);
  vertices.setUint8(16 * i + 9, random(i < 100 ? 2 : 9));
  vertices.setUint8(16 * i + 10, random(256));
  vertices.setFloat32(16 * i + 12, Math.sin(i / 9), true);
}
for (const version of [0, 1]) {
  const stream = MeshoptEncoder.encodeVertexBufferLevel(new Uint8Array(vertices.buffer), count, 16, 3, version);
  add(stream, "ATTRIBUTES", count, 16);
}

const indices: number[] = [];
for (let i = 0; i < 12; i++) indices.push(i % 9); // starts again from 0
for (let i = 0; i < 60; i++) indices.push(i, i + 1, i + 7, i + 1, i + 8, i + 7);
for (let i = 0; i < 20; i++) indices.push(900 - i, 899 - i, 500);
for (let i = 0; i < 240; i++) indices.push(random(i < 180 ? 14 : 60000));
for (const list of [Uint16Array.from(indices), Uint32Array.from(indices)]) {
  for (const mode of ["TRIANGLES", "INDICES"]) {
    const size = list.BYTES_PER_ELEMENT;
    add(MeshoptEncoder.encodeGltfBuffer(new Uint8Array(list.buffer), list.length, size, mode), mode, list.length, size);
  }
}

const values = Float32Array.from({ length: 4 * 30 }, () => random(2001) / 1000 - 1);
for (const [filter, stride, filtered] of [
  ["OCTAHEDRAL", 4, MeshoptEncoder.encodeFilterOct(values, 30, 4, 8)],
  ["OCTAHEDRAL", 8, MeshoptEncoder.encodeFilterOct(values, 30, 8, 12)],
  ["EXPONENTIAL", 16, MeshoptEncoder.encodeFilterExp(values, 30, 16, 15)],
] as const) {
  add(MeshoptEncoder.encodeVertexBufferLevel(filtered, 30, stride, 2, 0), "ATTRIBUTES", 30, stride, filter);
}
console.log(`[\n${lines.join(",\n")}\n]`);
