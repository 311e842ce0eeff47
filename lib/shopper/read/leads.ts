import type { Link } from "@/lib/extract/links";
import { findPrices } from "@/lib/extract/price";
import { settingLinksAmong } from "@/lib/extract/setting-links";
import { WORDS } from "@/lib/lexicon";
import { allControls, controlsIn, isHeading, passagesOf, says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { accessibleName, hintsOf, inputBehind, linkUrl, ownFormOf } from "../view/names";
import type { View } from "../view/view";
import { findCartControls } from "./cart-controls";
import { isInQuestion } from "./layers";
import { pricesIn } from "./wanted-item";

const LONGEST_CARD = 400;
const MOST_LINKS = 3000;
const NOT_A_WAY_ON = [
  WORDS.addToCart,
  WORDS.buyNow,
  WORDS.checkout,
  WORDS.cart,
  WORDS.placeOrder,
  WORDS.notForBuying,
  WORDS.wallet,
  WORDS.mailing,
  WORDS.signIn,
  WORDS.register,
  WORDS.close,
];

/** The smallest box around an element that shows a price, if that is as small as a product's card. */
export function cardAround(element: PageElement): PageElement | null {
  for (const ancestor of element.lineage.slice(0, 6)) {
    if (ancestor.text.length > LONGEST_CARD || /^(body|main|nav)$/.test(ancestor.tag)) return null;
    const prices = pricesIn(ancestor);
    if (prices.length === 0) continue;
    const destinations = new Set(ancestor.subtree.map(linkUrl).filter(Boolean));
    // "Free delivery over $75" makes no card of the bar that it stands in.
    const isProse = ({ ownText }: PageElement): boolean =>
      ownText.length > 70 ||
      (prices.length === 1 && ownText.split(" ").length > 3 && WORDS.shipping.within(ownText.replace(/\d.*/, "")));
    const isInProse = ancestor.subtree.some((inner) => isProse(inner) && findPrices(inner.ownText).length > 0);
    return !isInProse && prices.length <= 4 && destinations.size <= 4 ? ancestor : null;
  }
  return null;
}

function describe(element: PageElement, url: string): Link & { element: PageElement } {
  const region = element.region;
  const card = region === "main" ? cardAround(element) : null;
  return {
    element,
    url,
    text: (element.text || accessibleName(element)).slice(0, 200),
    hasImage: element.subtree.some((inner) => /^(img|picture|svg)$/.test(inner.tag)),
    nearPrice: card !== null,
    soldOut: WORDS.soldOut.within((card ?? element).text),
    region,
  };
}

/** The page's links, those that can be seen first; a closed menu's count too. */
export function linksOf(view: View): (Link & { element: PageElement })[] {
  return view.derive(findLinks);
}

function findLinks(view: View): (Link & { element: PageElement })[] {
  const links = allControls(view)
    .slice(0, MOST_LINKS)
    .flatMap((element) => {
      const url = linkUrl(element);
      return url && !element.has("download") && !isInQuestion(view, element) ? [describe(element, url)] : [];
    });
  const changesSettings = settingLinksAmong(
    links.map(({ url }) => url),
    view.url,
  );
  return links
    .filter(({ url }) => !changesSettings(url))
    .sort((a, b) => Number(b.element.isVisible) - Number(a.element.isVisible));
}

/** A way on that has no address: a card, a tile or a menu item that a script drives. */
export interface ScriptedLead {
  element: PageElement;
  text: string;
  isCard: boolean;
  /** It is the one button under a picture and a heading, with no price. */
  isTeaser: boolean;
  soldOut: boolean;
}

function mayLeadOn(view: View, control: PageElement): boolean {
  if (linkUrl(control) || isInQuestion(view, control) || control.region === "footer") return false;
  if (control.tag === "label" && inputBehind(control) && control.region === "main") return false;
  const isField = (field: PageElement): boolean => /^(input|select|textarea)$/.test(field.tag) && field.isVisible;
  const form = ownFormOf(control);
  if (form && (form.descendants.some(isField) || /post/i.test(form.attribute("method")))) return false;
  if (findCartControls(view).some(({ element, isSure }) => isSure && element === control)) return false;
  if (
    /\b(currency|currencies|language|locale|localization|logout)\b/.test(
      `${hintsOf(control)} ${form ? hintsOf(form) : ""}`,
    )
  )
    return false;
  if (pricesIn(control).length > 0 && !says(control, WORDS.cart)) return true;
  const isAnswer = control.text.length < 30 && says(control, WORDS.answer);
  return (
    !isAnswer &&
    !/^[+＋]$/.test(control.text) &&
    !saysOnly(control, WORDS.addAlone) &&
    !NOT_A_WAY_ON.some((words) => says(control, words)) &&
    !/^(mailto|tel):/.test(control.attribute("href"))
  );
}

/** The card's title is clicked rather than its middle, where a quick-add button may lie. */
export function titleOf(card: PageElement): PageElement {
  const words = card.subtree.filter((inner) => inner.isVisible && /\p{L}{2}/u.test(inner.ownText));
  const plain = words.filter((inner) => pricesIn(inner).length === 0 && !says(inner, WORDS.soldOut));
  return plain.find(isHeading) ?? plain.find((inner) => !inner.closest((at) => at.tag === "button")) ?? card;
}

/** A priced option, or a description, under the one heading of a box, which links to the product. */
function isPartOfLinkedCard(part: PageElement): boolean {
  const box = part.closest((at) => at.subtree.some(isHeading));
  const headings = box && box !== part && box.text.length <= 2 * LONGEST_CARD ? box.subtree.filter(isHeading) : [];
  return (
    /^(article|li|div)$/.test(box?.tag ?? "") &&
    headings.length === 1 &&
    headings.every((each) => each.tag !== "h1" && each.subtree.some(linkUrl))
  );
}

function teaserAround(view: View, control: PageElement): PageElement | null {
  const box = control.lineage.slice(1, 5).find((at) => at.descendants.some(({ tag }) => tag === "img"));
  const isOfOne = box?.descendants.filter(isHeading).length === 1 && controlsIn(view, box).length === 1;
  return box && isOfOne && control.region === "main" && box.text.length <= LONGEST_CARD ? box : null;
}

export function scriptedLeadsOf(view: View): ScriptedLead[] {
  const pressable = visibleControls(view).filter((control) => mayLeadOn(view, control));
  const leads = pressable.map((control) => {
    const card = cardAround(control);
    const element = card === control ? titleOf(control) : control;
    const teaser = card ? null : teaserAround(view, control);
    return { element, card, teaser, text: (card ?? teaser)?.text ?? (control.text || accessibleName(control)) };
  });
  // A card may show no sign of being clickable, its clicks being heard further up.
  for (const passage of passagesOf(view)) {
    const priced =
      !passage.closest(({ tag }) => tag === "a") && pricesIn(passage).length > 0
        ? passage.closest((at) => titleOf(at) !== at)
        : null;
    const card = priced && cardAround(priced);
    if (!card || leads.some((lead) => lead.card && card.contains(lead.card)) || card.subtree.some(linkUrl)) continue;
    if (card.closest((at) => at.state.listens === true) && !card.closest((at) => at.tag === "a")) {
      leads.push({ element: titleOf(card), card, teaser: null, text: card.text });
    }
  }
  return leads
    .filter(({ text, card }) => (card ? !isPartOfLinkedCard(card) : /\p{L}/u.test(text)))
    .map(({ element, card, teaser, text }) => ({
      element,
      text,
      isCard: card !== null,
      isTeaser: teaser !== null,
      soldOut: WORDS.soldOut.within(text),
    }));
}

/** Controls that show more of this page: a menu's toggle, or "load more". */
export function revealersOf(view: View): PageElement[] {
  return visibleControls(view).filter((control) => {
    if (!mayLeadOn(view, control)) return false;
    const opensMenu = control.attribute("aria-expanded") === "false" && control.region !== "main";
    const isBurger = control.text === "" && /\b(burger|hamburger|menu|toggler)\b/.test(hintsOf(control));
    return opensMenu || isBurger || says(control, WORDS.showMore) || control.text === "☰";
  });
}
