import { WORDS } from "@/lib/lexicon";
import { closest, isImage, type PageElement } from "./html/element";
import { firstWithin } from "./html/search";
import { type Page, textOf } from "./page";
import type { Link } from "./rank-links";
import { labelOf } from "./shown/controls";
import { pricesIn } from "./shown/price-mentions";
import { resolveUrl } from "./url";

export { type Link, type RankedLink, rankProductLinks, rankProductUrls } from "./rank-links";

const LONGEST_CARD = 400;
const CARD_LEVELS = 4;

/** Every http and https link of the page, hidden menus included, with what stands around it. */
export function readLinks(page: Page): Link[] {
  const images = page.elements.filter(isImage);
  return page.elements.flatMap((element) => {
    const href = element.link === element ? element.attributes.href : undefined;
    const url = resolveUrl(href, page.baseUrl);
    if (!url || "download" in element.attributes) return [];
    const card = element.region === "main" ? cardAround(page, element) : null;
    return {
      url,
      text: labelOf(page, element),
      hasImage: firstWithin(images, card ?? element) !== undefined,
      nearPrice: card !== null,
      soldOut: element.region === "main" && WORDS.soldOut.within(textOf(page, card ?? element)),
      region: element.region === "overlay" ? "nav" : element.region,
    };
  });
}

/** The nearest small element around a link that shows a price, or a pair of them. */
function cardAround(page: Page, link: PageElement): PageElement | null {
  const card = closest(link, (element) => pricesIn(page, element).count > 0, CARD_LEVELS);
  if (!card || card.end - card.start > LONGEST_CARD || /^(?:body|main|html|#document)$/.test(card.tag)) return null;
  return pricesIn(page, card).count <= 4 ? card : null;
}
