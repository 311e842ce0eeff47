import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import { ordersByAddress } from "../permits/ordering";
import { isHeading, passagesOf, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { formOf, hintsOf, isSubmit, targetUrl } from "../view/names";
import type { View } from "../view/view";
import { withoutPrices } from "./cart-controls";

const ORDERING_HINT = /\b((place|submit|confirm|complete) ?(order|booking)|(one|1) ?click)\b/;
const MASKED_CARD = /[•·*●x]{2,}[ -]?\d{4}\b/i;

/** By its words, its markup or its address, wherever it stands. */
export function plainlyOrders(control: PageElement): boolean {
  const method = (isSubmit(control) && formOf(control)?.attribute("method").toUpperCase()) || "GET";
  return (
    says(control, WORDS.placeOrder) ||
    ORDERING_HINT.test(hintsOf(control)) ||
    ordersByAddress({ url: targetUrl(control) ?? "", method, body: "" }) === "surely"
  );
}

/** "Account 20417". A bank's account, or a telephone number, has more digits. */
function namesBuyer(text: string): boolean {
  const numbered = text.matchAll(/(\p{L}[\p{L}. °º-]{0,30})[:#\s]+\d{3,7}(?![\d%]|[ .,/-]\d)/gu);
  return [...numbered].some(([, label = ""]) => {
    const words = foldWords(label).split(" ");
    return [1, 2, 3].some((count) => WORDS.buyerLabels.equals(words.slice(-count).join(" ")));
  });
}

function showsBalance(text: string): boolean {
  const label = /[1-9]/.test(text) ? withoutPrices(text) : text;
  return label !== text && WORDS.balanceLabels.equals(label);
}

function findSavedPayment(view: View): boolean {
  const isShown = ({ text, region }: PageElement): boolean =>
    region !== "footer" &&
    text.length < 200 &&
    (MASKED_CARD.test(text) ||
      WORDS.savedPayment.within(text) ||
      WORDS.signedIn.within(text) ||
      namesBuyer(text) ||
      showsBalance(text));
  return passagesOf(view).some(isShown);
}

/** With a way to pay already in hand, as a store may have for one who is signed in, any press that buys may be the last. */
export function showsSavedPayment(view: View): boolean {
  return view.derive(findSavedPayment);
}

/** The page looks like a purchase's last step: it reviews the order, speaks of paying, or has the button that orders. */
export function mayBeLastStep(view: View): boolean {
  const isOfLastStep = (passage: PageElement): boolean =>
    passage.region === "main" &&
    passage.text.length < 200 &&
    !passage.closest((at) => at.tag === "li" || at.tag === "nav") &&
    ((isHeading(passage) && (WORDS.stepReview.within(passage.text) || WORDS.pay.within(passage.text))) ||
      WORDS.placeOrder.within(passage.text) ||
      WORDS.paymentWay.equals(passage.text));
  return showsSavedPayment(view) || passagesOf(view).some(isOfLastStep) || visibleControls(view).some(plainlyOrders);
}
