import { oncePerPage, type Page } from "@/lib/extract/page";
import type { FoundPrice } from "@/lib/extract/price";
import { resolveUrl } from "@/lib/extract/url";
import { type BuyControl, findBuyControls } from "./controls";
import { readLayout } from "./layout";
import { findShownPrice } from "./shown-price";
import { findShownSku } from "./shown-sku";
import { findShownStock, type ShownStock } from "./shown-stock";
import { findUnnamedControls } from "./unnamed-controls";

/** What a visitor is shown of the page's own product, with no help from markup. */
export interface Shown {
  heading: string | null;
  price: Omit<FoundPrice, "index"> | null;
  availability: ShownStock | null;
  sku: string | null;
  image: string | null;
  hasBuyControl: boolean;
}

export const ownControls = oncePerPage((page): BuyControl[] => {
  const named = findBuyControls(page);
  const price = named.length === 0 && findShownPrice(page);
  return price ? findUnnamedControls(page, price.element) : named;
});

export function readShown(page: Page): Shown {
  const price = findShownPrice(page);
  const controls = ownControls(page);
  return {
    heading: readLayout(page).heading?.text ?? null,
    price: price && { amount: price.amount, currency: price.currency, symbol: price.symbol, text: price.text },
    availability: findShownStock(page, controls),
    sku: findShownSku(page),
    image: findImage(page),
    hasBuyControl: controls.some(({ kind }) => kind !== "sold-out"),
  };
}

function findImage(page: Page): string | null {
  const layout = readLayout(page);
  const images = page.elements.filter((element) => element.tag === "img" && !element.hidden && layout.isOwn(element));
  const image =
    images.find(({ attributes }) => attributes.alt && attributes.alt === layout.heading?.text) ??
    images.find(
      ({ attributes }) =>
        !/logo|icon/i.test(`${attributes.src} ${attributes.class}`) && !(Number(attributes.width) < 80),
    );
  return resolveUrl(image?.attributes["data-src"] ?? image?.attributes.src, page.baseUrl);
}
