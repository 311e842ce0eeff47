import { WORDS } from "@/lib/lexicon";
import type { DeepFacts } from "./facts";
import { shownFields } from "./form-fields";
import { topicOf } from "./topics";

const ADDRESS_FIELD = /addr|street|zip|post|city|country/i;
const MOST_FIELDS_WITHOUT_ADDRESS = 5;

export const NOTHING_SHIPPED =
  "The checkout asks for no address and no page speaks of delivery, so nothing seems to be shipped.";

/** False only for a store that shows every sign of selling downloads or time. */
export function shipsGoods(facts: DeepFacts): boolean {
  const { checkout, pages } = facts;
  if (!checkout || topicOf(facts, "shipping") || pages.some(({ text }) => WORDS.shipping.within(text))) return true;
  const hints = shownFields(checkout.page).map(({ attributes }) => `${attributes.name} ${attributes.autocomplete}`);
  return (
    hints.length > MOST_FIELDS_WITHOUT_ADDRESS || hints.some((hint) => ADDRESS_FIELD.test(hint) && !/mail/i.test(hint))
  );
}
