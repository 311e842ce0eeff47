import { mailAddressOn, phoneOn } from "../contact-ways";
import type { DeepCheck } from "../definition";
import { PUBLISH_CONTACT } from "../recipes/policy-recipes";
import { hasMarkup, pagesOn, quoted, statedInMarkup, topicOf, unsaid } from "../topics";

export const contactDetails: DeepCheck = {
  id: "contact_details",
  dimension: "trust",
  severity: "medium",
  source: "hard",
  title: "The seller can be contacted",
  passesWhen:
    "A page that we read gives an e-mail address or a phone number, or structured data does. A contact form alone is a warning.",
  run(facts) {
    const own = topicOf(facts, "contact")?.page;
    return (
      quoted(pagesOn(facts, "contact"), (page) => mailAddressOn(page) ?? phoneOn(page, page === own)) ??
      statedInMarkup(hasMarkup(facts, "ContactPoint"), "a contact point") ??
      unsaid(facts, "contact", "e-mail address or phone number")
    );
  },
  recipe: () => PUBLISH_CONTACT,
};
