import { type PhraseList, phraseMatcher } from "@/lib/extract/phrases";
import apply from "./words/apply.json";
import booking from "./words/booking.json";
import fieldCode from "./words/field-code.json";
import fieldCountry from "./words/field-country.json";
import fieldFirstName from "./words/field-first-name.json";
import fieldLastName from "./words/field-last-name.json";
import fieldPostcode from "./words/field-postcode.json";
import fieldRegion from "./words/field-region.json";
import goTo from "./words/go-to.json";
import orderPlaced from "./words/order-placed.json";
import pay from "./words/pay.json";
import paymentWay from "./words/payment-way.json";
import stepDelivery from "./words/step-delivery.json";
import stepForward from "./words/step-forward.json";
import stepPayment from "./words/step-payment.json";
import stepReview from "./words/step-review.json";
import subtotal from "./words/subtotal.json";

/** "Continue to" with each step's name, in either order, since some languages put the verb last. */
function goingTo(steps: PhraseList): PhraseList {
  const entries = Object.entries(goTo).map(([language, verbs]) => [
    language,
    verbs.flatMap((verb) =>
      (steps[language] ?? []).flatMap((step) => [`${verb} ${step}`, `${step} ${verb}`, verb + step, step + verb]),
    ),
  ]);
  return Object.fromEntries(entries);
}

/** What a checkout's steps, fields and buttons say, in each language of commerce. */
export const CHECKOUT_WORDS = {
  forward: phraseMatcher(stepForward, ...[stepDelivery, stepPayment, stepReview].map(goingTo)),
  apply: phraseMatcher(apply),
  booking: phraseMatcher(booking),
  fieldCode: phraseMatcher(fieldCode),
  fieldCountry: phraseMatcher(fieldCountry),
  fieldFirstName: phraseMatcher(fieldFirstName),
  fieldLastName: phraseMatcher(fieldLastName),
  fieldPostcode: phraseMatcher(fieldPostcode),
  fieldRegion: phraseMatcher(fieldRegion),
  orderPlaced: phraseMatcher(orderPlaced),
  pay: phraseMatcher(pay),
  paymentWay: phraseMatcher(paymentWay),
  stepDelivery: phraseMatcher(stepDelivery),
  stepPayment: phraseMatcher(stepPayment),
  stepReview: phraseMatcher(stepReview),
  subtotal: phraseMatcher(subtotal),
} as const;
