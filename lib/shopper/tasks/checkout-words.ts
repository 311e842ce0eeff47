import { phrasesOf } from "@/lib/lexicon";
import { type PhraseList, phraseMatcher } from "@/lib/lexicon/phrases";

/** "Continue to" with each step's name, in either order, since some languages put the verb last. */
function goingTo(steps: PhraseList): PhraseList {
  const entries = Object.entries(phrasesOf("goTo")).map(([language, verbs]) => [
    language,
    verbs.flatMap((verb) =>
      (steps[language] ?? []).flatMap((step) => [`${verb} ${step}`, `${step} ${verb}`, verb + step, step + verb]),
    ),
  ]);
  return Object.fromEntries(entries);
}

/** What a checkout's steps, fields and buttons say, in each language of commerce. */
export const CHECKOUT_WORDS = {
  forward: phraseMatcher(
    phrasesOf("stepForward"),
    ...[phrasesOf("stepDelivery"), phrasesOf("stepPayment"), phrasesOf("stepReview")].map(goingTo),
  ),
  apply: phraseMatcher(phrasesOf("apply")),
  booking: phraseMatcher(phrasesOf("booking")),
  fieldCode: phraseMatcher(phrasesOf("fieldCode")),
  fieldCountry: phraseMatcher(phrasesOf("fieldCountry")),
  fieldFirstName: phraseMatcher(phrasesOf("fieldFirstName")),
  fieldLastName: phraseMatcher(phrasesOf("fieldLastName")),
  fieldPostcode: phraseMatcher(phrasesOf("fieldPostcode")),
  fieldRegion: phraseMatcher(phrasesOf("fieldRegion")),
  orderPlaced: phraseMatcher(phrasesOf("orderPlaced")),
  pay: phraseMatcher(phrasesOf("pay")),
  paymentWay: phraseMatcher(phrasesOf("paymentWay")),
  stepDelivery: phraseMatcher(phrasesOf("stepDelivery")),
  stepPayment: phraseMatcher(phrasesOf("stepPayment")),
  stepReview: phraseMatcher(phrasesOf("stepReview")),
  subtotal: phraseMatcher(phrasesOf("subtotal")),
} as const;
