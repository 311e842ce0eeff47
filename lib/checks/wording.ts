const QUOTE_LENGTH = 160;

/** A store's text on one line, without control characters. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

export function shorten(text: string, length = QUOTE_LENGTH): string {
  const characters = [...oneLine(text.slice(0, length * 8))];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

export function quote(text: string): string {
  return `"${shorten(text)}"`;
}

/** An address as an owner knows it: without its scheme and host. */
export function pathOf(url: string): string {
  const parsed = URL.parse(url);
  return shorten(parsed ? parsed.pathname + parsed.search + parsed.hash : url);
}

export function placeOf(url: string): string {
  return pathOf(url) === "/" ? "the home page" : pathOf(url);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${Number((ms / 1000).toFixed(2))} s`;
}

/** Joins the sentences that are there, closing each that lacks a full stop. */
export function sentences(...parts: (string | null | undefined | false)[]): string {
  const closed = parts.flatMap((part) => (part ? [/[.!?…]["”)]?$/.test(part) ? part : `${part}.`] : []));
  // A quoted sentence brings its own full stop.
  return closed.join(" ").replaceAll(".”.", ".”");
}
