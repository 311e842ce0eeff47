import { lazyMatcher, phrasesOf } from "./index";
import { type PhraseList, phraseMatcher } from "./phrases";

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

/** What a button says that leads to a checkout's next step, and names it. */
export const FORWARD_WORDS = lazyMatcher(() =>
  phraseMatcher(
    phrasesOf("stepForward"),
    ...[phrasesOf("stepDelivery"), phrasesOf("stepPayment"), phrasesOf("stepReview")].map(goingTo),
  ),
);
