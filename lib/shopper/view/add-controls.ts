import { controlsIn, isDisabled, isHeading, passagesOf, regionOf, says, saysOnly, visibleControls } from "./controls";
import type { PageElement } from "./element";
import { isPersonal, isQuantityField, isRequired } from "./fields";
import { isInQuestion } from "./layers";
import { addressParts, formOf, hintsOf, isSubmit, linkUrl, targetUrl } from "./names";
import type { View } from "./view";
import {
  findTitle,
  isSamePage,
  isSuggestion,
  namesItem,
  pricesIn,
  showsItemPrice,
  type WantedItem,
} from "./wanted-item";
import { WORDS } from "./words";

export interface AddControl {
  element: PageElement;
  score: number;
  /** Its words or its markup say that it buys. The others are tried only when there is none like that. */
  isSure: boolean;
  /** Disabled, or showing "sold out" in place of its usual words. */
  isUnavailable: boolean;
}

const ADD_HINT = /\b(add ?(to|2)? ?(cart|bag|basket)|atc|(cart|basket|bag) add|add (item|product)|buy (button|btn))\b/;
const NEVER = [WORDS.wallet, WORDS.mailing, WORDS.placeOrder, WORDS.signIn, WORDS.remove, WORDS.keepShopping];

/** A form that needs contact details is an enquiry or a checkout. */
function asksForDetails(control: PageElement): boolean {
  const form = formOf(control);
  if (!form) return false;
  const wrapsPage = form.descendants.some((inner) => /^(header|footer|nav)$/.test(inner.tag));
  return (
    !wrapsPage &&
    form.descendants.some((field) => isPersonal(field) && (isRequired(field) || !says(control, WORDS.addToCart)))
  );
}

function isRuledOut(view: View, control: PageElement): boolean {
  if (isInQuestion(view, control) || asksForDetails(control)) return true;
  if (NEVER.some((words) => says(control, words))) return true;
  if (says(control, WORDS.addToCart)) return false;
  const hints = hintsOf(control);
  const isForSomethingElse = [WORDS.notForBuying, WORDS.quantity].some((words) => says(control, words));
  const isNamedOtherwise =
    !ADD_HINT.test(hints) && [WORDS.notForBuying, WORDS.wallet].some((words) => words.within(hints));
  return isForSomethingElse || isNamedOtherwise || /^(tab|radio|option|combobox)$/.test(control.attribute("role"));
}

/** How plainly the control says that it buys. */
function meaningOf(control: PageElement): number {
  const form = isSubmit(control) ? formOf(control) : null;
  const address = addressParts(targetUrl(control)).join(" ");
  const hints = hintsOf(control);
  const isInContent = regionOf(control) === "main";
  const isHinted = ADD_HINT.test(hints) || ADD_HINT.test(address);
  if (says(control, WORDS.addToCart)) return 60 + (isHinted ? 5 : 0) - (says(control, WORDS.notForBuying) ? 40 : 0);
  if (isHinted && !says(control, WORDS.buyNow)) return 50;
  if (saysOnly(control, WORDS.buyNow) || (isInContent && !linkUrl(control) && says(control, WORDS.buyNow))) return 40;
  if (!isInContent || (linkUrl(control) && !/\b(add|buy)\b/.test(address))) return 0;
  if (/^(add\b|\+ ?add\b)/i.test(control.text) || says(control, WORDS.cart) || WORDS.cart.within(`${hints} ${address}`))
    return 35;
  if (form?.descendants.some((field) => isQuantityField(field) || field.tag === "select")) return 30;
  return form && /post/i.test(form.attribute("method")) ? 20 : 0;
}

/** One of several alike, as option values and thumbnails are. */
function isOneOfARow(view: View, control: PageElement): boolean {
  const row = control.lineage.slice(1, 4).find((ancestor) => controlsIn(view, ancestor).length > 1);
  const alike = row
    ? controlsIn(view, row).filter((other) => other.tag === control.tag && other.depth === control.depth)
    : [];
  return (
    alike.filter((other) => Math.abs(other.box.height - control.box.height) <= 2 && other.box.y === control.box.y)
      .length > 2
  );
}

/** How far the box around a control is from being the item's own: 0 when it is, infinite when it is another product's. */
export function foreignness(view: View, control: PageElement, item: WantedItem, title: PageElement | null): number {
  if (isSuggestion(view, control, title)) return Number.POSITIVE_INFINITY;
  let penalty = 0;
  for (const box of control.lineage) {
    if ((title && box.contains(title)) || box.text.length > 600) break;
    if (box.subtree.some((inner) => inner.ownText !== "" && namesItem(inner.text, item))) break;
    if (pricesIn(box).length === 0) continue;
    const leadsElsewhere = box.subtree.some((inner) => {
      const url = inner === control ? null : linkUrl(inner);
      return url !== null && inner.isVisible && !isSamePage(url, item.url);
    });
    const hasOwnTitle = box.descendants.some(
      (inner) => inner.isVisible && (isHeading(inner) || inner.tag === "img") && pricesIn(inner).length === 0,
    );
    const isOurPrice = showsItemPrice(box, item);
    if (!isOurPrice && item.prices.length > 0 && (leadsElsewhere || hasOwnTitle)) return Number.POSITIVE_INFINITY;
    penalty = Math.max(penalty, isOurPrice ? (leadsElsewhere && hasOwnTitle ? 15 : 0) : 25);
    if (isOurPrice) break;
  }
  return penalty;
}

function nearness(control: PageElement, title: PageElement | null): number {
  if (!title) return 0;
  const levelsApart = title.depth - title.commonAncestor(control).depth;
  const isAbove = control.box.y + control.box.height < title.box.y;
  const isSticky = control.closest((ancestor) => ancestor.state.floats === true && !ancestor.contains(title)) !== null;
  const pixelsApart = Math.abs(control.box.y - title.box.y);
  return -Math.min(12, levelsApart * 2) - Math.min(8, pixelsApart / 200) - (isAbove ? 5 : 0) - (isSticky ? 4 : 0);
}

/** The controls that may put this item in the cart, the likeliest first. */
export function findAddControls(view: View, item: WantedItem): AddControl[] {
  const title = findTitle(view, item);
  // Clicks on a plain element may be heard further up, so its words alone make it a candidate.
  const worded = passagesOf(view).filter((passage) => passage.isVisible && WORDS.addToCart.equals(passage.text));
  const controls = visibleControls(view);
  const unmarked = worded.filter(
    (passage) => !controls.some((control) => control.contains(passage) || passage.contains(control)),
  );
  const ranked = [...controls, ...unmarked].flatMap((element) => {
    const meaning = meaningOf(element) - (unmarked.includes(element) ? 15 : 0);
    const isPossible = meaning > 0 || (regionOf(element) === "main" && !linkUrl(element) && element.box.width >= 32);
    if (!isPossible || isRuledOut(view, element) || (meaning === 0 && isOneOfARow(view, element))) return [];
    const size = meaning === 0 ? Math.min(10, (element.box.width * element.box.height) / 800) : 0;
    const score = meaning + size + nearness(element, title) - foreignness(view, element, item, title);
    const isUnavailable = isDisabled(element) || says(element, WORDS.soldOut);
    return score > -10 ? [{ element, score, isSure: meaning >= 30 && score >= 10, isUnavailable }] : [];
  });
  return ranked.sort((a, b) => b.score - a.score);
}
