import { Parser } from "htmlparser2";
import { absent, describeInstead, FOUND, type Reading, unknown } from "./reading";

const META_NAME = "ai-store-shopper";

const HEAD_ELEMENTS = new Set(["html", "head", "meta", "link", "base"]);
/** These may stand in a head, but what they hold is not part of it. */
const CONTAINERS = new Set(["title", "script", "style", "noscript", "template", "noframes"]);
/** Parsing slows down with nesting, and the page is a stranger's. */
const MOST_ELEMENTS = 5000;

export function metaTag(token: string): string {
  return `<meta name="${META_NAME}" content="${token}">`;
}

/** Only the head counts: anyone who can write a review can put text, and sometimes markup, in the body. */
export function readMetaTag(html: string, token: string, url: string): Reading {
  const { values, complete } = readHead(html);
  if (values.includes(token)) return FOUND;
  if (!complete) return unknown(`${url} ended before its head did. Try again in a few minutes.`);
  if (values.length > 0) return absent(`The ${META_NAME} tag on ${url} holds ${describeInstead(values)}.`);
  if (html.includes(token)) {
    return absent(`Your token is on ${url}, but not as a meta tag in the head. Put the tag right after <head>.`);
  }
  return absent(`${url} has no ${META_NAME} tag in its head. If you have just added it, clear your store's cache.`);
}

function readHead(html: string): { values: string[]; complete: boolean } {
  const values: string[] = [];
  let depth = 0;
  let elements = 0;
  let complete = false;
  const parser = new Parser({
    onopentag(name, attributes): void {
      elements += 1;
      if (complete || elements > MOST_ELEMENTS) parser.pause();
      if (CONTAINERS.has(name)) depth += 1;
      if (depth > 0 || complete) return;
      if (!HEAD_ELEMENTS.has(name)) complete = true;
      if (name === "meta" && attributes.name?.toLowerCase() === META_NAME)
        values.push(attributes.content?.trim() ?? "");
    },
    onclosetag(name): void {
      if (CONTAINERS.has(name)) depth -= 1;
    },
    ontext(text): void {
      if (depth === 0 && text.trim() !== "") complete = true;
    },
  });
  parser.end(html);
  return { values, complete };
}
