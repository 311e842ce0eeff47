export interface Pattern {
  /** The literal pieces between stars. */
  pieces: string[];
  anchored: boolean;
  /** Of two matching rules, the longer decides. */
  length: number;
}

const UNRESERVED = /[\w.~-]/;

export function compilePattern(path: string): Pattern {
  const anchored = path.endsWith("$");
  const pieces = (anchored ? path.slice(0, -1) : path).split("*").map(canonical);
  return { pieces, anchored, length: pieces.join("*").length + Number(anchored) };
}

/** The path and query of an address, spelled as patterns are. */
export function canonicalPath(urlOrPath: string | URL): string {
  const address = String(urlOrPath).trim().split("#", 1)[0] ?? "";
  const path = address.replace(/^[a-z][a-z\d+.-]*:\/\/[^/?]*/i, "");
  return canonical(path.startsWith("/") ? path : `/${path}`);
}

/** Takes each piece at its first place after the one before, which is always safe, so it never backtracks. */
export function matches({ pieces, anchored }: Pattern, path: string): boolean {
  const first = pieces[0] ?? "";
  if (!path.startsWith(first)) return false;
  if (pieces.length === 1) return !anchored || path.length === first.length;
  let position = first.length;
  for (const piece of pieces.slice(1, anchored ? -1 : undefined)) {
    const found = path.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  const last = pieces.at(-1) ?? "";
  return !anchored || (path.length - last.length >= position && path.endsWith(last));
}

/** One spelling for each octet (RFC 9309, 2.2.2): unreserved ones plain, `*`, `$` and unsafe ones escaped. */
function canonical(text: string): string {
  return text.replace(/%([\dA-Fa-f]{2})|%|[^\w.~:/?@!&()+,;=%-]+/g, (found, hex?: string) => {
    if (hex === undefined) return escapeOctets(found);
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return UNRESERVED.test(character) ? character : found.toUpperCase();
  });
}

function escapeOctets(unsafe: string): string {
  return encodeURIComponent(unsafe.toWellFormed()).replaceAll("*", "%2A").replaceAll("'", "%27");
}
