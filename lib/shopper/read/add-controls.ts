import { isHomeUrl, isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import {
  controlsIn,
  isDisabled,
  isHeading,
  isNativeControl,
  passagesOf,
  says,
  saysOnly,
  visibleControls,
} from "../view/controls";
import type { PageElement } from "../view/element";
import { classWords, inputType, linkUrl, wordingsOf } from "../view/names";
import type { View } from "../view/view";
import { addMeaningOf, MEANING } from "./add-meaning";
import { isQuantityField } from "./fields";
import { findModal, isInQuestion } from "./layers";
import {
  findTitle,
  isSuggestion,
  namesItem,
  pricesIn,
  showsItemPrice,
  type WantedItem,
  withoutName,
} from "./wanted-item";

export interface AddControl {
  element: PageElement;
  score: number;
  /** Its words or its markup say that it buys. The others are tried only when there is none like that. */
  isSure: boolean;
  isDisabled: boolean;
  isSoldOut: boolean;
}

const ANOTHER_PRODUCTS = Number.POSITIVE_INFINITY;
const LONGEST_CARD = 600;
const BUTTON_HEIGHT = 32;
const FAR_FROM_TITLE = 2500;
const LEAST_SCORE = -10;
const LEAST_SURE_SCORE = 10;

/** One of several alike, as option values and thumbnails are. */
function isOneOfARow(view: View, control: PageElement): boolean {
  const row = control.lineage.slice(1, 4).find((ancestor) => controlsIn(view, ancestor).length > 1);
  const isAlike = ({ tag, depth, box }: PageElement): boolean =>
    tag === control.tag && depth === control.depth && box.y === control.box.y && box.height === control.box.height;
  return row !== undefined && controlsIn(view, row).filter(isAlike).length > 2;
}

function linksElsewhere(box: PageElement, control: PageElement, item: WantedItem): boolean {
  return box.subtree.some((inner) => {
    const url = inner === control ? null : linkUrl(inner);
    return url !== null && inner.isVisible && !isSamePage(url, item.url);
  });
}

/** What an option costs extra is no product's price. */
function hasPriceOfItsOwn(box: PageElement): boolean {
  const surcharges = box.descendants.filter((inner) => inner.tag === "label").flatMap(pricesIn);
  return pricesIn(box).length > surcharges.length;
}

function hasTitleOrPicture(box: PageElement): boolean {
  return box.descendants.some(
    (inner) => inner.isVisible && (isHeading(inner) || inner.tag === "img") && pricesIn(inner).length === 0,
  );
}

/** A set lists its parts above one add control, each with a quantity, a price and a link of its own. */
function listsParts(view: View, box: PageElement): boolean {
  if (box.text.length > LONGEST_CARD || box.descendants.filter(isQuantityField).length < 2) return false;
  return controlsIn(view, box).filter((each) => says(each, WORDS.addToCart)).length === 1;
}

/** How unlike the item's own the box around a control is: 0 when it is its own, infinite when another product's. */
export function foreignness(view: View, control: PageElement, item: WantedItem, title: PageElement | null): number {
  if (isSuggestion(view, control, title)) return ANOTHER_PRODUCTS;
  let penalty = 0;
  for (const box of control.lineage) {
    if (box.tag === "form" && box.descendants.filter(isQuantityField).length > 1) break;
    if ((title && box.contains(title)) || box.text.length > LONGEST_CARD) break;
    if (box.subtree.some((inner) => inner.ownText !== "" && namesItem(inner.text, item))) break;
    if (!hasPriceOfItsOwn(box)) continue;
    const cardSigns = Number(linksElsewhere(box, control, item)) + Number(hasTitleOrPicture(box));
    if (showsItemPrice(box, item)) return Math.max(penalty, cardSigns === 2 ? 15 : 0);
    const isConfigurator = box.descendants.some(
      (inner) => /^(select|textarea)$/.test(inner.tag) || inputType(inner) === "radio",
    );
    if (cardSigns > Number(isConfigurator) && item.prices.length > 0)
      return box.closest((at) => listsParts(view, at)) ? penalty : ANOTHER_PRODUCTS;
    penalty = 25;
  }
  return penalty;
}

/** How far a control stands from the item's title, in the tree and on the screen. */
function remoteness(control: PageElement, title: PageElement | null): number {
  if (!title) return 0;
  const levelsApart = title.depth - title.commonAncestor(control).depth;
  const pixelsApart = Math.abs(control.box.y - title.box.y);
  const isAbove = control.box.y + control.box.height < title.box.y;
  const isSticky = control.floatingAncestor?.contains(title) === false;
  return Math.min(12, levelsApart * 2) + Math.min(8, pixelsApart / 200) + (isAbove ? 5 : 0) + (isSticky ? 4 : 0);
}

/** Clicks on a plain element may be heard further up, so its words alone make it a candidate. */
function unmarkedControls(view: View): PageElement[] {
  const isControlled = (passage: PageElement): boolean =>
    controlsIn(view, passage).length > 0 || passage.lineage.some((box) => controlsIn(view, box)[0] === box);
  return passagesOf(view).filter((text) => WORDS.addToCart.equals(text.text) && text.isVisible && !isControlled(text));
}

/** A link such as "Choose a size and buy", which leads further into this item. */
function mayOpenOptions(link: PageElement, item: WantedItem): boolean {
  const isBelowItem =
    linkUrl(link)?.startsWith(item.url.replace(/\/?([?#].*)?$/, "/")) === true && !isHomeUrl(item.url);
  return isBelowItem || (link.text.length < 40 && [WORDS.choose, WORDS.buyNow].every((words) => says(link, words)));
}

function rank(view: View, item: WantedItem, element: PageElement, title: PageElement | null): AddControl | null {
  const isFarLink =
    title !== null &&
    Math.abs(element.box.y - title.box.y) > FAR_FROM_TITLE &&
    !element.floatingAncestor &&
    linkUrl(element) !== null;
  if (isFarLink && !says(element, WORDS.addToCart) && !says(element, WORDS.buyNow)) return null;
  // A message that may be pressed away says "Added to cart", which in some languages holds the words that add.
  if (!isNativeControl(element) && element.floatingAncestor && says(element, WORDS.added)) return null;
  const meaning = isInQuestion(view, element) ? null : addMeaningOf(element, item);
  const isAboveTitle = title !== null && element.box.y + element.box.height <= title.box.y;
  // What only hints at a cart, and stands above the product, is the way to the cart.
  const mayBeWayToCart = meaning !== null && meaning <= MEANING.aboutCart && meaning !== MEANING.buyNow;
  if (meaning === null || (mayBeWayToCart && isAboveTitle && !saysOnly(element, WORDS.addAlone))) return null;
  const { width, height } = element.box;
  if (meaning === MEANING.none) {
    const isPlainLink =
      linkUrl(element) !== null &&
      !mayOpenOptions(element, item) &&
      (height < BUTTON_HEIGHT || element.descendants.length > 3 || remoteness(element, title) > 6);
    if (element.region !== "main" || isPlainLink || width < 32 || isOneOfARow(view, element)) return null;
    if (/\btab\b/.test(classWords(element))) return null;
  }
  // A dialog that the first click opened, to ask for a size or offer an extra, holds the control that goes on.
  const isInModal = meaning > MEANING.none && findModal(view)?.contains(element);
  const prominence = meaning === MEANING.none ? Math.min(10, (width * height) / 800) : isInModal ? 40 : 0;
  const score = meaning + prominence - remoteness(element, title) - foreignness(view, element, item, title);
  return {
    element,
    score,
    isSure: meaning >= MEANING.submitsOptions && score >= LEAST_SURE_SCORE,
    isDisabled: isDisabled(element),
    isSoldOut: wordingsOf(element).some((wording) => WORDS.soldOut.within(withoutName(wording, item))),
  };
}

/** The controls that may put this item in the cart, the likeliest first. */
export function findAddControls(view: View, item: WantedItem): AddControl[] {
  return view.deriveFor(item, rankAddControls);
}

function rankAddControls(view: View, item: WantedItem): AddControl[] {
  const title = findTitle(view, item);
  const marked = visibleControls(view).flatMap((element) => rank(view, item, element, title) ?? []);
  const unmarked = unmarkedControls(view).flatMap((element) => rank(view, item, element, title) ?? []);
  return [...marked, ...unmarked.map((control) => ({ ...control, score: control.score - 15 }))]
    .filter((control) => control.score > LEAST_SCORE)
    .sort((a, b) => b.score - a.score);
}

/** When the item's own control is unavailable, one that scores this much less is no way round it. */
const FAR_WEAKER = 12;

export function isAvailable({ isDisabled, isSoldOut }: AddControl): boolean {
  return !isDisabled && !isSoldOut;
}

/** Those that can be pressed. Controls that only might buy count when nothing on the page says that it does, or cannot. */
export function usableAmong(controls: readonly AddControl[]): AddControl[] {
  const sure = controls.filter((control) => control.isSure);
  const pool = sure.length > 0 || controls.some((control) => control.isSoldOut) ? sure : controls;
  const leastScore = pool[0] && !isAvailable(pool[0]) ? pool[0].score - FAR_WEAKER : -Infinity;
  return pool.filter((control) => isAvailable(control) && control.score >= leastScore);
}
