import { jsonrepair } from "jsonrepair";
import { parseJson } from "@/lib/extract/json";
import { oneLine, type Page } from "@/lib/extract/page";

export interface MalformedBlock {
  /** What a strict reader says of it. */
  error: string;
  excerpt: string;
  /** We could read it all the same. */
  recovered: boolean;
}

/** Repair can take time by the square of a block's length, so a page has as much of it as one block of 100 KB takes. */
const REPAIR_ALLOWANCE = 100_000 ** 2;

export function readJsonLd(page: Page): { documents: unknown[]; malformed: MalformedBlock[] } {
  const documents: unknown[] = [];
  const malformed: MalformedBlock[] = [];
  let allowance = REPAIR_ALLOWANCE;
  for (const { tag, attributes, source } of page.elements) {
    if (tag !== "script" || !/application\/ld\+json/i.test(attributes.type ?? "")) continue;
    const block = page.source.slice(source.start, source.end).trim();
    if (!block) continue;
    try {
      documents.push(JSON.parse(block));
    } catch (error) {
      const json = unwrap(block);
      let document = parseJson(onOneLine(json));
      if (document === undefined && json.length ** 2 <= allowance) {
        allowance -= json.length ** 2;
        document = repaired(json) ?? repaired(escapeInnerQuotes(onOneLine(json)));
      }
      const recovered = typeof document === "object" && document !== null;
      if (recovered) documents.push(document);
      const message = error instanceof Error ? error.message : "Not JSON";
      malformed.push({ error: oneLine(message), excerpt: oneLine(block.slice(0, 160)), recovered });
    }
  }
  return { documents, malformed };
}

function unwrap(block: string): string {
  const unwrapped = block.replace(/(?:\/\/ ?|\/\* ?)?(?:<!\[CDATA\[|\]\]>)(?: ?\*\/)?|^<!--|-->$|;$/g, "");
  return unwrapped.includes('"') ? unwrapped : unwrapped.replace(/&quot;|&#0?34;/g, '"');
}

function onOneLine(json: string): string {
  return json.replace(/[\r\n\t]/g, " ");
}

function repaired(json: string): unknown {
  try {
    return JSON.parse(jsonrepair(json));
  } catch {
    return undefined;
  }
}

/** A quote that touches no JSON punctuation is part of the text, as in `"name": "24" monitor"`. */
function escapeInnerQuotes(json: string): string {
  return json.replace(/(?<![{[:,]\s{0,200}|\\)"(?!\s{0,200}(?:[:}\]]|,\s{0,200}["{[}]))/g, '\\"');
}
