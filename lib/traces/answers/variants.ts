import { z } from "zod";
import { isSoldOut } from "@/lib/extract/availability";
import { closest, hintsOf, type PageElement } from "@/lib/extract/html/element";
import { parseJson } from "@/lib/extract/json";
import { type Page, sourceTextOf } from "@/lib/extract/page";
import { findPrices } from "@/lib/extract/price";
import { inspectProduct } from "@/lib/extract/product";
import { readLayout } from "@/lib/extract/shown/layout";
import { WORDS } from "@/lib/lexicon";
import type { Finding } from "../findings";
import type { Sources } from "../sources";

/** A variant, or one value of an option, with what the page itself ties to it. */
export interface KnownVariant {
  label: string;
  price: Finding | null;
  stock: (Finding & { soldOut: boolean }) | null;
  /** That it is offered at all. */
  listed: Finding;
}

const wooVariationsSchema = z.array(
  z.object({ attributes: z.record(z.string(), z.string()), display_price: z.number(), is_in_stock: z.boolean() }),
);
const LONGEST_LABEL = 80;

function inData(
  url: string,
  label: string,
  price: string | null,
  soldOut: boolean | null,
  stock = soldOut ? "Out of stock" : "In stock",
): KnownVariant {
  const said = (value: string): Finding => ({
    value,
    note: `For “${label}”`,
    source: "structured_data",
    url,
    spellingsIn: () => [],
  });
  return {
    label,
    price: price ? said(price) : null,
    stock: soldOut === null ? null : { ...said(stock), soldOut },
    listed: { value: label, source: "structured_data", url },
  };
}

/** Shopify's offers may have no name, only an id in their address, which the page's scripts or its form name. */
function nameById(page: Page, url: string | null): string | null {
  const id = /[?&]variant=(\d+)/.exec(url ?? "")?.[1];
  if (!id) return null;
  const inScript = new RegExp(`"id":${id},[^{}]{0,400}?"(?:public_)?title":("(?:[^"\\\\]|\\\\.)*")`).exec(
    page.source,
  )?.[1];
  const option = page.elements.find(({ tag, attributes }) => tag === "option" && attributes.value === id);
  return inScript ? String(parseJson(inScript)) : option ? sourceTextOf(page, option) : null;
}

function fromMarkup({ product: { page }, url }: Sources): KnownVariant[] {
  const { structured } = inspectProduct(page);
  if (!structured || structured.variants.length < 2) return [];
  return structured.variants.flatMap(({ name, options, price, highPrice, currency, availability, url: address }) => {
    const own = (name ?? "").replace(structured.name ?? "", "").replace(/^[\s\-–—:/|,]+/, "");
    const label =
      [own, ...options.filter((option) => !own.includes(option))].filter(Boolean).join(" / ") ||
      nameById(page, address);
    const stock = availability?.replace(/(?<=.)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    const amount = price && !highPrice ? `${price} ${currency ?? ""}`.trim() : null;
    return label ? [inData(url, label, amount, availability ? isSoldOut(availability) : null, stock)] : [];
  });
}

function fromWooForm({ product: { page }, url }: Sources): KnownVariant[] {
  const form = page.elements.find(
    (element) => element.attributes["data-product_variations"] && readLayout(page).isOwn(element),
  );
  const variations =
    wooVariationsSchema.safeParse(parseJson(form?.attributes["data-product_variations"] ?? "")).data ?? [];
  const currency = inspectProduct(page).product?.currency ?? "";
  return variations.map(({ attributes, display_price, is_in_stock }) =>
    inData(
      url,
      Object.values(attributes).filter(Boolean).join(" / "),
      `${display_price.toFixed(2)} ${currency}`.trim(),
      !is_in_stock,
    ),
  );
}

export function isChoice(page: Page, element: PageElement): boolean {
  const { tag, attributes, parent, children } = element;
  const isRadio = (other: PageElement): boolean => other.attributes.type === "radio";
  const isLabel =
    tag === "label" &&
    (children.some(isRadio) ||
      Boolean(parent?.children.some((other) => isRadio(other) && other.attributes.id === attributes.for)));
  if (!(tag === "option" || attributes.role === "radio" || isLabel) || !readLayout(page).isOwn(element)) return false;
  return !closest(element, (outer) => /\b(?:qty|quantity|country|currency|sort|rating|review)/.test(hintsOf(outer)), 2);
}

/** The browser's reading of the options where there is one, else the page's own selects and radio buttons. */
function fromChoices({ product: { page }, options, url }: Sources): KnownVariant[] {
  const labels =
    options.length > 0
      ? options.flatMap(({ values }) => values)
      : page.elements.filter((element) => isChoice(page, element)).map((element) => sourceTextOf(page, element));
  const closed = options.flatMap(({ sold_out }) => sold_out);
  return labels
    .filter((label) => label !== "" && label.length <= LONGEST_LABEL)
    .map((label) => {
      const listed: Finding = { value: label, source: "page", url, isList: true };
      const [price, second] = findPrices(label);
      const isWhole = price && !second && !/[+−]|\(-/.test(label);
      // Themes keep "sold out" in every label and show it when it applies, so only the browser's word or an option's counts.
      const isSaid = WORDS.soldOut.within(label) && (options.length > 0 || !/variant sold out/i.test(label));
      const stock = isSaid ? listed : closed.includes(label) ? { ...listed, note: "Shown as not available" } : null;
      return {
        label: price ? label.replace(price.text, "") : label,
        price: isWhole ? listed : null,
        stock: stock && { ...stock, soldOut: true },
        listed,
      };
    });
}

/** By source, the most exact first. */
export function knownVariants(sources: Sources): KnownVariant[][] {
  return [fromMarkup(sources), fromWooForm(sources), fromChoices(sources)].filter((variants) => variants.length > 0);
}
