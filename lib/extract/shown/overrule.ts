import { sameAmount } from "@/lib/extract/amount";
import { isSoldOut } from "@/lib/extract/availability";
import { mayMean } from "@/lib/extract/currency";
import { hintsOf, type PageElement } from "@/lib/extract/html/element";
import type { MarkupProduct } from "@/lib/extract/markup/markup-product";
import type { OpenGraph } from "@/lib/extract/markup/open-graph";
import type { Page } from "@/lib/extract/page";
import { findBuyControls } from "./controls";
import { readLayout } from "./layout";
import type { Shown } from "./shown";
import { findShownPrice, rankOwnPrices } from "./shown-price";

export interface Origins {
  structured: MarkupProduct | null;
  openGraph: OpenGraph;
  shown: Shown;
}

/** The stated price is struck out, outvoted by Open Graph, or nowhere to be seen while another clearly is. */
export function overrulesPrice(page: Page, { structured, openGraph }: Origins): boolean {
  const stated = structured?.price ?? openGraph.price;
  const currency = structured?.currency ?? openGraph.currency;
  const shown = findShownPrice(page);
  if (!stated || !shown || sameAmount(stated, shown.amount) || (currency && !mayMean(shown.symbol, currency)))
    return false;
  if (openGraph.price && sameAmount(openGraph.price, shown.amount) && structured?.variants.length === 1) return true;
  const mentions = rankOwnPrices(page).filter(({ amount }) => sameAmount(amount, stated));
  if (mentions.some(({ role }) => role === "current")) return false;
  const ratio = Number(shown.amount) / Number(stated);
  if (mentions.some(({ role }) => role === "former")) return ratio < 1 && shown.score > -1;
  return shown.score > 0.5 && ratio > 0.5 && ratio < 1.5;
}

/**
 * A notice beside a dead buy control outweighs "in stock". And one sold-out offer speaks for one variant only,
 * where the page has a choice of them and a live add control.
 */
export function overrulesStock(page: Page, { structured, openGraph, shown }: Origins): boolean {
  const stated = structured?.availability ?? openGraph.availability;
  if (!stated || !shown.availability || (structured?.variants.length ?? 0) > 1) return false;
  const controls = findBuyControls(page);
  const live = controls.find(({ kind, disabled, element }) => kind !== "sold-out" && !disabled && !element.hidden);
  if (isSoldOut(stated)) {
    return !isSoldOut(shown.availability.value) && live !== undefined && offersChoice(page, live.element);
  }
  const isDead = controls.length > 0 && controls.every(({ kind, disabled }) => disabled || kind === "sold-out");
  return isSoldOut(shown.availability.value) && isDead;
}

/** The markup's SKU is an inner key that shoppers never see, and the page labels another code as the product's. */
export function overrulesSku(page: Page, { structured, shown }: Origins): boolean {
  return Boolean(
    structured?.sku && shown.sku && !page.text.includes(structured.sku) && !structured.sku.includes(shown.sku),
  );
}

function offersChoice(page: Page, control: PageElement): boolean {
  const heading = readLayout(page).heading?.element;
  const box = heading && heading.index < control.index ? page.elements.slice(heading.index, control.index) : [];
  return box.some((element) => {
    const hints = hintsOf(element);
    if (element.hidden || /\b(?:qty|quantity|rating)\b/.test(hints)) return false;
    if (element.attributes.type === "radio" || element.attributes.role === "radio") return true;
    return (
      element.children.length >= 3 && (element.tag === "select" || /\b(?:sizes?|variants?|variations?)\b/.test(hints))
    );
  });
}
