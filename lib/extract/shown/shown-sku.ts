import type { PageElement } from "@/lib/extract/html/element";
import { linesBetween } from "@/lib/extract/html/search";
import patterns from "@/lib/extract/link-patterns.json";
import { type Page, textOf } from "@/lib/extract/page";
import { parseUrl } from "@/lib/extract/url";
import { WORDS } from "@/lib/lexicon";
import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import { readLayout } from "./layout";

const REACH = 30_000;
const LONGEST_LINE = 160;
const CODE =
  /(?<![\p{L}\d])(?=[A-Za-z._/-]{0,20}\d|[A-Z]{1,20}[-_][A-Z])[A-Za-z\d][\w./-]{1,38}[A-Za-z\d](?![\p{L}\d%])/gu;
const SKU_HINT =
  /(?:^|[\s_-])sku(?:[\s_-](?:value|number)|\s|$)|(?:product|article|item)[_-]{0,2}(?:sku|reference|code|number)(?![a-z])/i;

/** The code that the page shows as the product's own: "SKU: TRAY-007". */
export function findShownSku(page: Page): string | null {
  return findLabelled(page, WORDS.skuLabels) ?? findNamed(page);
}

/** A code under a vaguer label, such as "Ref.", which may be the maker's instead of the store's. */
export function findOtherCode(page: Page): string | null {
  return findLabelled(page, WORDS.codeLabels);
}

/** A long code in the page's address that the page also holds as a value of its own, in a form or a script. */
export function findAddressCode(page: Page): string | null {
  const url = parseUrl(page.url);
  const named = patterns.productParameters.flatMap((name) => url?.searchParams.get(name) ?? []);
  const parts = url ? [...named, ...url.pathname.split(/[^A-Za-z\d]+/).reverse(), ...url.searchParams.values()] : [];
  const codes = parts
    .flatMap((part) => [part, part.replace(/^[a-z]{1,2}(?=\d+$)/i, "")])
    .filter((part) => /^(?:\d{6,24}|(?=(?:\D*\d){2})[A-Za-z\d]{8,24})$/.test(part) && !/^\d+[a-z]+$/i.test(part))
    .slice(0, 8);
  const isValue = (code: string): boolean =>
    new RegExp(`(?:["']|[:=] ?)${code}["',;}]`).test(page.source) ||
    page.elements.some(({ attributes }) => Object.values(attributes).includes(code));
  return codes.find(isValue) ?? null;
}

function findLabelled(page: Page, labels: PhraseMatcher): string | null {
  const layout = readLayout(page);
  const from = Math.max((layout.heading?.element.start ?? 0) - 300, 0);
  const lines = linesBetween(page, from, from + REACH);
  for (const [place, { text, element }] of lines.entries()) {
    if (text.length > LONGEST_LINE || !layout.isOwn(element)) continue;
    for (const { 0: code, index } of text.matchAll(CODE)) {
      const lead = text.slice(0, index).trim() || (lines[place - 1]?.text.slice(-LONGEST_LINE) ?? "");
      // A label in mid-line is set off by punctuation, or ends in a colon.
      const label = /\d[^:]*:$|\)[^:]*:$/.test(lead) ? lead.split(/[\d)]\S* /).at(-1) : lead.split(/[|·•,()]/).at(-1);
      if (labels.equals(label ?? "")) return code;
    }
  }
  return null;
}

function findNamed(page: Page): string | null {
  const layout = readLayout(page);
  const isNamed = ({ attributes, start, end, hidden }: PageElement): boolean =>
    !hidden &&
    end > start &&
    end - start <= 42 &&
    Object.entries(attributes).some(
      ([name, value]) => /^(?:class|id|data-)/.test(name) && SKU_HINT.test(value.slice(0, 200)),
    );
  for (const element of page.elements) {
    if (layout.distanceTo(element) > 3000 || !isNamed(element) || !layout.isOwn(element)) continue;
    const text = textOf(page, element);
    if (text.match(CODE)?.[0] === text) return text;
  }
  return null;
}
