import type { PageElement } from "@/lib/extract/html/element";
import { descendantsOf, type Page } from "@/lib/extract/page";
import { WORDS } from "@/lib/lexicon";
import { type BuyControl, formOf, isControl, isDisabled, labelOf, SIDE_CONTROL, submits } from "./controls";
import { readLayout } from "./layout";

const REACH_IN_ELEMENTS = 150;
const REACH_IN_TEXT = 600;
const LONGEST_LABEL = 40;
/** Options, tabs and menus have a state; a buy control has none. */
const STATES = ["aria-pressed", "aria-checked", "aria-selected", "aria-expanded", "aria-haspopup"];
const OTHER_PURPOSES = [WORDS.wishlist, WORDS.checkout, WORDS.nonShopPages, WORDS.listingTools];

/** Buttons just after the price whose words we do not know: an icon, or a language that we have no list for. */
export function findUnnamedControls(page: Page, price: PageElement): BuyControl[] {
  const layout = readLayout(page);
  const nearby = page.elements
    .slice(Math.max(price.index, layout.heading?.element.index ?? 0), price.index + REACH_IN_ELEMENTS)
    .filter((element) => isControl(element) && !element.link && !element.hidden && layout.isOwn(element))
    .filter(
      (element) => element.start - price.end <= REACH_IN_TEXT && !STATES.some((name) => name in element.attributes),
    )
    .map(
      (element): BuyControl => ({
        element,
        label: labelOf(page, element),
        kind: "implied",
        form: formOf(page, element),
        disabled: isDisabled(element),
      }),
    )
    .filter(({ label, form }) => couldBuy(label) && !(form && asksForWords(page, form)));
  const submitting = nearby.filter(({ element, form }) => form && submits(element));
  return submitting.length > 0 ? submitting : nearby;
}

function couldBuy(label: string): boolean {
  return (
    label.length < LONGEST_LABEL && !SIDE_CONTROL.test(label) && !OTHER_PURPOSES.some((words) => words.within(label))
  );
}

/** An enquiry, a comment, a search or a sign-in. */
function asksForWords(page: Page, form: PageElement): boolean {
  return descendantsOf(page, form).some(
    ({ tag, attributes }) => tag === "textarea" || /^(?:email|tel|password|search)$/i.test(attributes.type ?? ""),
  );
}
