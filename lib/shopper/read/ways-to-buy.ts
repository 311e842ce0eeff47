import { WORDS } from "@/lib/lexicon";
import { isHeading, says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { namesItem, pricesIn } from "./wanted-item";

interface WayHere {
  hops: number;
  expected: "product" | "listing";
  element: PageElement | null;
}

/** The link that we followed bore the page's heading, as a product's card does. */
function isNamedBy({ element }: WayHere, view: View): boolean {
  const isItsName = (heading: PageElement): boolean =>
    isHeading(heading) && heading.isVisible && namesItem(element?.text ?? "", { names: [heading.text] });
  return view.elements.some(isItsName);
}

/** How many things a page seems to sell though it is no product's that we know. `lead` is the way that we came. */
export function countWaysToBuy(view: View, lead: WayHere): number {
  const worded = visibleControls(view).filter(
    (control) => says(control, WORDS.addToCart) || (!linkUrl(control) && saysOnly(control, WORDS.addAlone)),
  );
  const mayBuy = (control: PageElement): boolean =>
    control.region === "main" &&
    // A product may be shown in a dialog.
    ((control.tag === "button" && !control.floatingAncestor) || says(control, WORDS.buyNow)) &&
    ![WORDS.enquiry, WORDS.mailing, WORDS.notForBuying, WORDS.showMore, WORDS.signIn].some((words) =>
      says(control, words),
    );
  // A price may wait for a choice.
  const isOfProduct =
    lead.expected === "product" &&
    lead.hops > 0 &&
    (view.elements.slice(0, 1).some((root) => pricesIn(root).length > 0) || isNamedBy(lead, view));
  // A price may be in a currency that we cannot read.
  const saysBuy = (control: PageElement): boolean => lead.hops > 0 && !linkUrl(control) && says(control, WORDS.buyNow);
  const offers = (control: PageElement): boolean => mayBuy(control) && (isOfProduct || saysBuy(control));
  return worded.length || Number(visibleControls(view).some(offers));
}
