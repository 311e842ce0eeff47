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

/** "Account 20417". A bank's account or a telephone number has more digits, and a year or a price is none. */
function namesBuyer(text: string): boolean {
  if (!/\d{3}/.test(text)) return false;
  const labels = withoutPrices(text)
    .split(/[,;·|(]|\s[-–]\s|(?<=\d)\.(?!\d)/)
    .flatMap((part) => /^\s*(\D{2,30}?)[:#\s]+(?!20[23]\d\b)\d{3,7}\)?\s*$/.exec(part)?.[1] ?? []);
  return labels.some(WORDS.buyerLabels.equals);
}

/** In a page's content, a bare "Balance" or "Wallet" beside an amount may be what is due, or a product. */
function showsBalance({ text, region }: PageElement): boolean {
  return text.split(/[.!·|] /).some((sentence) => {
    const label = /[1-9]/.test(sentence) ? withoutPrices(sentence) : sentence;
    const isBare = region === "main" && !foldWords(label).includes(" ");
    return label !== sentence && WORDS.balanceLabels.equals(label) && !isBare;
  });
}

function findKnownBuyer(view: View): boolean {
  const isSignedIn = (text: string): boolean => WORDS.signedIn.within(text) && !WORDS.guest.within(text);
  const tells = (passage: PageElement): boolean =>
    showsBalance(passage) ||
    MASKED_CARD.test(passage.text) ||
    [WORDS.savedPayment.within, isSignedIn, namesBuyer].some((matches) => matches(passage.text));
  return passagesOf(view).some((passage) => passage.region !== "footer" && passage.text.length < 200 && tells(passage));
}

/** With a way to pay already in hand, as a store may have for one who is signed in, any press that buys may be the last. */
export function knowsBuyer(view: View): boolean {
  return view.derive(findKnownBuyer);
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
  return knowsBuyer(view) || passagesOf(view).some(isOfLastStep) || visibleControls(view).some(plainlyOrders);
}
