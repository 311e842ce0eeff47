import { decodeMarkedUnicode, decodeStrictUtf8 } from "./unicode";

export const ROBOTS_MAX_BYTES = 500 * 1024;

/** The part of a robots.txt that counts, as text. */
export function robotsText(input: Uint8Array | string): string {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw new TypeError("A robots.txt must be given as a string or as bytes (a Uint8Array).");
  }
  const bytes = typeof input === "string" ? new TextEncoder().encode(input.slice(0, ROBOTS_MAX_BYTES + 1)) : input;
  const text = decode(bytes.subarray(0, ROBOTS_MAX_BYTES));
  if (bytes.length <= ROBOTS_MAX_BYTES) return text;
  // Half a rule would close or open more than its author wrote.
  return text.slice(0, Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1);
}

/** Piece by piece where the file is not UTF-8, so that one legacy comment does not garble the rules around it. */
function decode(bytes: Uint8Array): string {
  const whole = decodeMarkedUnicode(bytes) ?? decodeStrictUtf8(bytes);
  if (whole !== null) return whole;
  return Buffer.from(bytes)
    .toString("latin1")
    .replace(/[\x80-\xff]+/g, (run) => {
      const asUtf8 = Buffer.from(run, "latin1").toString("utf8");
      return asUtf8.includes("\ufffd") ? run : asUtf8;
    });
}
