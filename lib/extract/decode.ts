import { decodeMarkedUnicode, decodeStrictUtf8 } from "@/lib/robots/unicode";

const PRESCAN_BYTES = 8192;
const DECLARED_CHARSET =
  /<meta\s[^<>]{0,200}?charset\s*=\s*["']?\s*([\w:.-]+)|<\?xml\s[^<>]{0,100}?encoding\s*=\s*["']([\w:.-]+)/i;

/** Bytes to text as a browser does it: byte-order mark, then the header, then the document's own declaration. */
export function decodeBody(bytes: Uint8Array, contentType?: string | null): string {
  const fromHeader = /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType ?? "")?.[1];
  return (
    decodeMarkedUnicode(bytes) ??
    decodeAs(bytes, fromHeader) ??
    decodeAs(bytes, declaredCharset(bytes)) ??
    decodeStrictUtf8(bytes) ??
    decodeAs(bytes, "windows-1252") ??
    ""
  );
}

function declaredCharset(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, PRESCAN_BYTES));
  const match = DECLARED_CHARSET.exec(start.replace(/<!--.*?(?:-->|$)/gs, ""));
  const label = match?.[1] ?? match?.[2];
  // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
  return label && /^utf-?16/i.test(label) ? "utf-8" : label;
}

function decodeAs(bytes: Uint8Array, label: string | undefined): string | null {
  if (!label) return null;
  try {
    const decoder = new TextDecoder(label);
    if (decoder.encoding === "utf-8") return decoder.decode(bytes);
    // Unless it streams, Node.js 20 reads windows-1252 as ISO 8859-1 and loses the euro sign.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return null;
  }
}
