import { isHomeUrl, isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import type { CartRecord, LineRecord } from "@/lib/run/attempt";
import { excerpt, isNativeControl, passagesOf, says, saysOnly } from "../view/controls";
import type { PageElement } from "../view/element";
import { classWords, linkUrl } from "../view/names";
import type { View } from "../view/view";
import {
  type CartLine,
  costsNothing,
  describeLine,
  editableLinesOf,
  lineAround,
  offersToAdd,
  quantityFieldOn,
} from "./cart-lines";
import { isBuyBox, isInCart } from "./cart-membership";
import { cartPassages, findZeroTotal, isCartPage, isInCartDrawer, titleOnOwnPage, totalsAmong } from "./cart-place";
import { findOnwardControls } from "./checkout-controls";
import { findCheckoutForm, findSignIn } from "./checkout-form";
import { isQuantityField } from "./fields";
import {
  isSuggestion,
  linksToItem,
  namesItem,
  pricesIn,
  showsItemPrice,
  type WantedItem,
  withoutName,
} from "./wanted-item";

export type HeldLine = CartLine & Pick<LineRecord, "product">;

/** With no lines, `quote` has the words or the total that say that it is empty. */
export interface Cart {
  source: CartRecord["source"];
  lines: HeldLine[];
  quote: string | null;
}

/** A cart may add tax to a price, or take it or a discount off. */
const [LEAST_SHARE, MOST_SHARE] = [0.7, 1.3];
const CHARGES = [WORDS.total, WORDS.shipping, WORDS.fieldCode, WORDS.otherAmounts];

/** The words for an empty cart. */
function findEmptyNotice(passages: PageElement[]): PageElement | undefined {
  const saysEmpty = (passage: PageElement): boolean =>
    WORDS.cartEmpty.within(passage.text) &&
    !WORDS.notForBuying.within(passage.text) &&
    !passage.closest((at) => isNativeControl(at) && (at.tag === "a" || saysOnly(at, WORDS.remove)));
  return passages.find(saysEmpty);
}

/** The rows in which the item is named or linked to, other than in a message about it. */
function namedLines(view: View, item: WantedItem, title: PageElement | null): CartLine[] {
  const naming = passagesOf(view).filter((passage) => passage !== title && namesItem(passage.text, item));
  const named = naming.filter((outer) => outer.among(naming).length === 1);
  const links = (link: PageElement): boolean =>
    link.text !== "" && linksToItem(link, item) && !says(link, WORDS.keepShopping);
  const isMessage = ({ text }: PageElement): boolean =>
    [WORDS.added, WORDS.trouble].some((words) => words.within(withoutName(text, item)));
  const mentions = [
    ...named,
    ...(title ? [] : view.elements.filter((element) => element.tag === "a" && links(element))),
  ];
  const lineOfMention = (mention: PageElement): CartLine => {
    const line = lineAround(view, mention);
    // In a drawer whose lines have no price, the nearest one may be that of an extra on offer.
    const takesInOffer = offersToAdd(view, line.element) && !showsItemPrice(line.element, item);
    return takesInOffer && mention.floatingAncestor ? describeLine(view, mention) : line;
  };
  return mentions.filter((mention) => !isMessage(mention)).map(lineOfMention);
}

/** In a cart that cannot be edited, a line is a priced row that has a quantity, or that stands above the total. */
function fixedLines(view: View, passages: PageElement[]): CartLine[] {
  const [total] = totalsAmong(passages);
  const priced = passages.filter(
    (passage) => passage.region === "main" && pricesIn(passage).length > 0 && passage.index < (total?.index ?? 0),
  );
  const hasWords = (box: PageElement): boolean => /\p{L}{2}/u.test(box.text.replace(/\b[A-Z]{3}\b/g, ""));
  const rows = priced.flatMap((price) => price.closest((box) => hasWords(box) || box.tag === "tr") ?? []);
  const isGoods = (row: PageElement): boolean =>
    row.text.length <= 200 && !CHARGES.some((words) => words.within(row.text));
  return [...new Set(rows)].filter(isGoods).map((row) => lineAround(view, row));
}

/** A cart may call the item by its article number, or in another language. It is another product only when plainly so. */
function productOn({ element, prices }: CartLine, item: WantedItem): HeldLine["product"] {
  const texts = element.subtree.filter((inner) => inner.isShown && inner.ownText !== "").map(({ ownText }) => ownText);
  const links = element.subtree.flatMap((inner) => linkUrl(inner) ?? []).filter((url) => !isHomeUrl(url));
  const isOther = item.others.some(
    ({ url, name }) =>
      (url !== null && !isSamePage(url, item.url) && links.some((link) => isSamePage(link, url))) ||
      (!namesItem(name, item) && texts.some((text) => namesItem(text, { names: [name] }))),
  );
  if (isOther && !links.some((url) => isSamePage(url, item.url))) return "other";
  const isNear = (amount: string): boolean =>
    item.prices.some(
      (price) => Number(amount) >= Number(price) * LEAST_SHARE && Number(amount) <= Number(price) * MOST_SHARE,
    );
  const ownWords = foldWords(item.names.join(" "))
    .split(" ")
    .filter((word) => word.length > 2);
  const name = texts
    .filter((text) => ![WORDS.remove, WORDS.quantity, WORDS.update].some((words) => words.within(text)))
    .join(" ");
  const hasOtherName = /\p{Ll}{4}|\p{Lo}{2}/u.test(name) && !ownWords.some((word) => foldWords(name).includes(word));
  return hasOtherName && prices.length > 0 && item.prices.length > 0 && !prices.some(isNear) ? "unlike" : "unnamed";
}

/** A line that costs nothing is a gift, or what is left of a removed one, unless it counts the item itself. */
function isOfNone({ quantity, prices, product }: HeldLine): boolean {
  return quantity === 0 || ((quantity === null || product !== "item") && costsNothing({ prices }));
}

/** A cart page may have the drawer's copy of its lines as well. */
function withoutRepeats(lines: HeldLine[]): HeldLine[] {
  const isInDrawer = Boolean(lines[0]?.element.floatingAncestor);
  const overlap = (a: CartLine, b: CartLine): boolean => a.element.contains(b.element) || b.element.contains(a.element);
  return lines.filter(
    (line, place) =>
      Boolean(line.element.floatingAncestor) === isInDrawer &&
      !lines.slice(0, place).some((earlier) => overlap(earlier, line)),
  );
}

/** A cart page that has been drawn, and has no trace of any goods: no price, no name, no quantity and no way on. */
function isBare(view: View, item: WantedItem): boolean {
  const isOwn = (element: PageElement): boolean => element.region === "main" && !isSuggestion(view, element, null);
  const texts = passagesOf(view).filter(isOwn);
  const isTrace = (text: PageElement): boolean =>
    /[1-9]/.test(text.text) ||
    namesItem(text.text, item) ||
    WORDS.loading.within(text.text) ||
    WORDS.trouble.within(text.text) ||
    says(text, WORDS.remove);
  const hidesGoods = (element: PageElement): boolean =>
    element.isVisible &&
    isOwn(element) &&
    (/^(canvas|iframe|embed|object)$/.test(element.tag) ||
      isQuantityField(element) ||
      element.attribute("aria-busy") === "true" ||
      /\b(spinner|skeleton|loader|loading)\b/.test(classWords(element)));
  const goesOn = findOnwardControls(view).some(
    ({ kind, element, isDisabled }) => kind === "checkout" && !isDisabled && isOwn(element),
  );
  return (
    texts.length > 0 && !texts.some(isTrace) && !view.elements.some(hidesGoods) && !goesOn && !findSignIn(view, item)
  );
}

function findCart(view: View, item: WantedItem): Cart | null {
  const title = titleOnOwnPage(view, item);
  const passages = cartPassages(view, title !== null);
  const mentioned = namedLines(view, item, title);
  // A total of nothing says so too, unless the item is counted there at no cost.
  const isFree = mentioned.some((line) => line.quantity && costsNothing(line));
  const emptyNotice = findEmptyNotice(passages) ?? (isFree ? undefined : findZeroTotal(passages));
  const isPage = isCartPage(view) || !isSamePage(view.url, item.url);
  const source = !isCartPage(view) && findCheckoutForm(view, item) ? "checkout" : isPage ? "cart-page" : "drawer";
  const belongs = (line: CartLine): boolean => isInCart(view, item, line, title);
  const editable = editableLinesOf(view).filter(
    (line) => belongs(line) && (!title || line.element.floatingAncestor || !(emptyNotice || isBuyBox(view, line))),
  );
  const isBesideLines = ({ element }: CartLine): boolean =>
    editable.some((line) => line.element.contains(element) || element.contains(line.element));
  // A name alone must stand in the page's content: a breadcrumb is a list too, and may share a header with "Checkout".
  const isListed = ({ element }: CartLine): boolean =>
    element.region === "main" &&
    !element.closest((at) => /\bbreadcrumbs?\b/.test(classWords(at))) &&
    (source === "checkout" ||
      isInCartDrawer(view, element) ||
      totalsAmong(passages).length > 0 ||
      element.closest((at) => /^(li|tr)$/.test(at.tag)) !== null);
  // Where lines can be changed, or the cart says that it is empty, a mere mention is a banner or a suggestion.
  const named = mentioned
    .filter(
      (line) => belongs(line) && (line.isEditable || (!emptyNotice && (editable.length === 0 || isBesideLines(line)))),
    )
    .filter((line) => line.isEditable || line.prices.length > 0 || line.quantity !== null || isListed(line))
    .sort((a, b) => Number(b.isEditable) - Number(a.isEditable) || b.prices.length - a.prices.length);
  const fixed =
    editable.length === 0 && !emptyNotice && isCartPage(view) ? fixedLines(view, passages).filter(belongs) : [];
  const unnamed = [
    ...editable.filter((line) => !emptyNotice || line.quantity !== null),
    ...fixed.filter((line) => named.length === 0 || line.quantity !== null),
  ];
  const all = withoutRepeats([
    ...named.slice(0, named[0]?.isEditable ? undefined : 1).map((line): HeldLine => ({ ...line, product: "item" })),
    ...unnamed.map((line): HeldLine => ({ ...line, product: productOn(line, item) })),
  ]);
  const lines = all.filter(
    (line) =>
      !isOfNone(line) &&
      !(emptyNotice && line.product !== "item" && !line.element.descendants.some((inner) => says(inner, WORDS.remove))),
  );
  if (lines.length > 0) return { source, lines, quote: null };
  // A listing's row may have a quantity of none as well.
  const emptied = all.find(({ element }) => isCartPage(view) || element.floatingAncestor);
  const said = emptyNotice?.text ?? emptied?.element.text;
  if (said !== undefined) return { source, lines: [], quote: excerpt(said, 200) };
  return isCartPage(view) && isBare(view, item) ? { source, lines: [], quote: null } : null;
}

/** The cart in view, a page or a drawer. Null when none is in view, or none that we can read. */
export function readCart(view: View, item: WantedItem): Cart | null {
  return view.deriveFor(item, findCart);
}

/** The line that names the item, or else one that names no other product. */
export function lineOf(view: View, item: WantedItem): HeldLine | null {
  const lines = readCart(view, item)?.lines ?? [];
  return lines.find(({ product }) => product === "item") ?? lines.find(({ product }) => product === "unnamed") ?? null;
}

export function recordOfCart({ source, lines, quote: said }: Cart, url: string): CartRecord {
  const recorded = lines.slice(0, 20).map(({ element, product, quantity, prices }) => ({
    text: excerpt(element.text, 200),
    product,
    quantity,
    is_counted: quantityFieldOn(element) !== undefined,
    prices,
  }));
  return { source, url, lines: recorded, quote: said };
}
