import { type Answer, answerText, headerOf } from "./answer";
import markers from "./challenge-markers.json";

export interface Challenge {
  vendor: string;
  /** What gave it away, to be quoted. */
  marker: string;
}

/** Every condition that is given must hold. Strings other than `id` are regular expressions. */
interface Marker extends Challenge {
  header?: string[];
  status?: number[];
  id?: string;
  title?: string;
  body?: string[];
  /** For markers that ordinary pages carry too: the most text that the page may have. */
  maxText?: number;
  /** An app's empty shell has no text either, but it loads the app. */
  noOtherScript?: boolean;
}

/** Challenge pages are small, and their markers come early. */
const SEARCHED_LENGTH = 512 * 1024;
const MARKERS: readonly Marker[] = markers;

/** Knows a bot challenge or block page by a structural marker of its product, never by its prose alone. */
export function detectChallenge(answer: Answer): Challenge | null {
  const text = answerText(answer).slice(0, SEARCHED_LENGTH);
  const html = /^\s*</.test(text) || /<(?:html|body|script)/i.test(text) ? text : "";
  const found = MARKERS.find((marker) => fitsHead(marker, answer) && fitsBody(marker, html));
  return found ? { vendor: found.vendor, marker: found.marker } : null;
}

function fitsHead({ header, status }: Marker, answer: Answer): boolean {
  if (status && !status.includes(answer.status ?? 0)) return false;
  const [name, value] = header ?? [];
  return !name || new RegExp(value ?? ".", "i").test(headerOf(answer, name));
}

function fitsBody({ id, title, body = [], maxText, noOtherScript }: Marker, html: string): boolean {
  const patterns = [
    ...(id ? [`\\sid\\s*=\\s*["']?${id}["'\\s>]`] : []),
    ...(title ? [`<title[^<>]{0,80}>\\s*${title}\\s*</title`] : []),
    ...body,
  ];
  if (!patterns.every((pattern) => new RegExp(pattern, "i").test(html))) return false;
  if (noOtherScript && (html.match(/<script\s[^<>]{0,300}src/gi) ?? []).length > 1) return false;
  return maxText === undefined || textLength(html) <= maxText;
}

function textLength(html: string): number {
  return html
    .replace(/<(script|style|title|noscript)\b.*?(?:<\/\1|$)[^<>]*>?|<[^<>]*>/gis, "")
    .replace(/\s+/g, " ")
    .trim().length;
}
