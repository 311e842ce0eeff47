import { WORDS } from "@/lib/lexicon";
import { says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { pricesIn } from "./wanted-item";

/** How many things a page seems to sell though it is no product's that we know. `lead` is the way that we came. */
export function countWaysToBuy(view: View, lead: { hops: number; expected: "product" | "listing" }): number {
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
  const isPriced =
    lead.expected === "product" && lead.hops > 0 && view.elements.slice(0, 1).some((root) => pricesIn(root).length > 0);
  // A price may be in a currency that we cannot read.
  const saysBuy = (control: PageElement): boolean => lead.hops > 0 && !linkUrl(control) && says(control, WORDS.buyNow);
  const offers = (control: PageElement): boolean => mayBuy(control) && (isPriced || saysBuy(control));
  return worded.length || Number(visibleControls(view).some(offers));
}
