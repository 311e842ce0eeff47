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

/** Repair takes more than linear time on some inputs. */
const LONGEST_REPAIRED = 100_000;

export function readJsonLd(page: Page): { documents: unknown[]; malformed: MalformedBlock[] } {
  const documents: unknown[] = [];
  const malformed: MalformedBlock[] = [];
  for (const { tag, attributes, source } of page.elements) {
    if (tag !== "script" || !/application\/ld\+json/i.test(attributes.type ?? "")) continue;
    const block = page.source.slice(source.start, source.end).trim();
    if (!block) continue;
    try {
      documents.push(JSON.parse(block));
    } catch (error) {
      const document = recover(block);
      const recovered = typeof document === "object" && document !== null;
      if (recovered) documents.push(document);
      const message = error instanceof Error ? error.message : "Not JSON";
      malformed.push({ error: oneLine(message), excerpt: oneLine(block.slice(0, 160)), recovered });
    }
  }
  return { documents, malformed };
}

function recover(block: string): unknown {
  const unwrapped = block.replace(/(?:\/\/ ?|\/\* ?)?(?:<!\[CDATA\[|\]\]>)(?: ?\*\/)?|^<!--|-->$|;$/g, "");
  const unescaped = unwrapped.includes('"') ? unwrapped : unwrapped.replace(/&quot;|&#0?34;/g, '"');
  const json = unescaped.replace(/[\r\n\t]/g, " ");
  return parseJson(json) ?? repaired(unescaped) ?? repaired(escapeInnerQuotes(json));
}

function repaired(json: string): unknown {
  if (json.length > LONGEST_REPAIRED) return undefined;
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
