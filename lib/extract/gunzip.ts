import { constants, gunzipSync } from "node:zlib";

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** As much of the start as is whole and fits in `maxBytes`: a cut-off, damaged or huge file gives its beginning. */
export function gunzipStart(bytes: Uint8Array, maxBytes: number): Uint8Array {
  for (let length = bytes.length; length > 0; length = Math.floor(length / 2)) {
    try {
      return gunzipSync(bytes.subarray(0, length), { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: maxBytes });
    } catch {
      // Too large, or damaged: try its first half.
    }
  }
  return new Uint8Array();
}
