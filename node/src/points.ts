/**
 * Returns the items of an array or a typed array, or the coordinates of an object with x, and y or z or both.
 * It uses no instanceof, which would be false for the values of another context.
 */
export function numbersOf(value: unknown): ArrayLike<unknown> | undefined {
  if (Array.isArray(value)) {
    return value;
  }
  if (typeof value !== "object" || value === null) {
    return undefined;
  }
  if (ArrayBuffer.isView(value)) {
    return "length" in value ? (value as Float64Array) : undefined;
  }
  const { x, y, z } = value as Record<string, unknown>;
  if (x === undefined) {
    return undefined;
  }
  if (y === undefined) {
    return z === undefined ? [x] : [x, z];
  }
  return z === undefined ? [x, y] : [x, y, z];
}
