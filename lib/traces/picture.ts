import type { Photograph } from "@/lib/run/trace";

const RATIO_TOLERANCE = 0.01;

/** From the first start-of-frame segment. Null for what is no JPEG. */
export function jpegSize(bytes: Uint8Array): { width: number; height: number } | null {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < 2 || data.getUint16(0) !== 0xffd8) return null;
  for (let at = 2; at + 9 <= bytes.length; at += 2 + data.getUint16(at + 2)) {
    const marker = data.getUint16(at);
    if (marker >= 0xffc0 && marker <= 0xffc2) return { height: data.getUint16(at + 5), width: data.getUint16(at + 7) };
  }
  return null;
}

/** A photograph with a zero dimension is dropped whole. */
export function usablePhotograph(photograph: Photograph | null): Photograph | null {
  if (!photograph) return null;
  const { width, height, image_width, image_height } = photograph;
  return [width, height, image_width, image_height].every((size) => size > 0) ? photograph : null;
}

/** Markers may be drawn only on an image that has the shape of the space in which they were measured. */
export function fitsMeasuredSpace({ width, height, image_width, image_height }: Photograph): boolean {
  return Math.abs(image_width / image_height / (width / height) - 1) <= RATIO_TOLERANCE;
}
