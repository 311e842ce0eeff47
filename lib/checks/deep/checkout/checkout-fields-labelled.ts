import { counted, listOf, quote } from "../../wording";
import type { DeepCheck } from "../definition";
import { fieldName, labelText, shownFields } from "../form-fields";
import { LABEL_FIELDS } from "../recipes/checkout-recipes";
import { NO_CHECKOUT, notProbed } from "../verdicts";

export const checkoutFieldsLabelled: DeepCheck = {
  id: "checkout_fields_labelled",
  dimension: "checkout",
  severity: "medium",
  source: "hard",
  title: "The checkout's fields are labelled",
  passesWhen:
    "Every field on the checkout's first step has a label that is tied to it. One with only a placeholder is a warning.",
  run(facts) {
    if (!facts.checkout) return notProbed(facts, NO_CHECKOUT);
    const { page, url, at } = facts.checkout;
    const fields = shownFields(page);
    if (fields.length === 0) return notProbed(facts, "We saw no field on the checkout's first step.");
    const unlabelled = fields.filter((field) => labelText(page, field) === "");
    const nameless = unlabelled.filter(({ attributes }) => !attributes.placeholder?.trim());
    const all = `${counted(fields.length, "field")} on the checkout's first step`;
    if (unlabelled.length === 0) return { result: "pass", evidence: `Of ${all}, every one has a label.`, url, at };
    const faulty = nameless.length > 0 ? nameless : unlabelled;
    const names = listOf(faulty.slice(0, 5).map((field) => quote(fieldName(page, field))));
    return {
      result: nameless.length > 0 ? "fail" : "warn",
      evidence: `${faulty.length} of ${all}: ${nameless.length > 0 ? "no label is tied to it" : "only a placeholder names it"} (${names}).`,
      url,
      at,
      measured: { fields: fields.length, unlabelled: unlabelled.length },
    };
  },
  recipe: () => LABEL_FIELDS,
};
