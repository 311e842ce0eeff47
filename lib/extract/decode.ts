import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";

/** Browsers look further than the standard's 1,024 bytes, and pages rely on it. */
const PRESCAN_BYTES = 8192;

/** Bytes to text as a browser does it: byte-order mark, then the header, then the document's own declaration. */
export function decodeBody(bytes: Uint8Array, contentType?: string | null): string {
  const encoding = getEncoding(bytes, {
    maxBytes: PRESCAN_BYTES,
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType ?? "")?.[1],
    defaultEncoding: isUtf8(bytes) ? "utf-8" : "windows-1252",
  });
  return legacyHookDecode(bytes, encoding);
}
