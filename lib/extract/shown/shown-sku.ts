import { linesBetween } from "@/lib/extract/html/search";
import type { Page } from "@/lib/extract/page";
import { parseUrl } from "@/lib/extract/url";
import { WORDS } from "@/lib/extract/vocabulary";
import { readLayout } from "./layout";

const REACH = 30_000;
const LONGEST_LINE = 120;
const CODE = /(?<![\p{L}\d])(?=[A-Za-z._/-]{0,20}\d|[A-Z]+[-_][A-Z])[A-Za-z\d][\w./-]{1,38}[A-Za-z\d](?![\p{L}\d%])/gu;
const PRODUCT_FIELD = /sku|asin|product|item|article|^p?id$/i;

/** A code that the page labels as the product's: "SKU: TRAY-007". */
export function findLabelledSku(page: Page): string | null {
  const layout = readLayout(page);
  const from = Math.max((layout.heading?.element.start ?? 0) - 300, 0);
  const lines = linesBetween(page, from, from + REACH);
  for (const [place, { text, element }] of lines.entries()) {
    if (text.length > LONGEST_LINE || !layout.isOwn(element)) continue;
    for (const { 0: code, index } of text.matchAll(CODE)) {
      const label = text.slice(0, index).trim() || (lines[place - 1]?.text ?? "");
      if (label.length <= LONGEST_LINE && WORDS.skuLabels.equals(label.split(/[|·•,(]/).at(-1) ?? "")) return code;
    }
  }
  return null;
}

/** A long code in the page's address that its forms or data attributes also use for the product. */
export function findAddressSku(page: Page): string | null {
  const url = parseUrl(page.url);
  const parts = url ? [...url.pathname.split(/[^A-Za-z\d]+/).reverse(), ...url.searchParams.values()] : [];
  const codes = parts
    .flatMap((part) => [part, part.replace(/^[a-z]{1,2}(?=\d+$)/i, "")])
    .filter((part) => /^(?=.*\d)[A-Za-z\d]{6,24}$/.test(part));
  if (codes.length === 0) return null;
  const used = new Set<string>();
  for (const { tag, attributes } of page.elements) {
    if (tag === "input" && PRODUCT_FIELD.test(attributes.name ?? attributes.id ?? "")) used.add(attributes.value ?? "");
    for (const name in attributes)
      if (name.startsWith("data-") && PRODUCT_FIELD.test(name.slice(5))) used.add(attributes[name] ?? "");
  }
  return codes.find((code) => used.has(code)) ?? null;
}
