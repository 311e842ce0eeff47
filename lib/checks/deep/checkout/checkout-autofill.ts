import { counted } from "../../wording";
import type { DeepCheck } from "../definition";
import { shownFields } from "../form-fields";
import { DECLARE_AUTOFILL } from "../recipes/checkout-recipes";
import { NO_CHECKOUT, notProbed } from "../verdicts";

const TOKEN =
  /\b(?:email|username|tel|name|organization|street-address|address-(?:line|level)\d|postal-code|country|cc-\w+)\b/i;
const NOT_PERSONAL = /coupon|discount|promo|voucher|gift|reduction|quantity|qty|note|comment/i;

export const checkoutAutofill: DeepCheck = {
  id: "checkout_autofill",
  dimension: "checkout",
  severity: "low",
  source: "hard",
  title: "The checkout's fields say what they are for",
  passesWhen:
    "At least half of the text fields on the checkout's first step carry an autocomplete token, such as email or postal-code.",
  run(facts) {
    if (!facts.checkout) return notProbed(facts, NO_CHECKOUT);
    const { page, url, at } = facts.checkout;
    const fields = shownFields(page).filter(
      ({ tag, attributes: { type = "text", name = "", id = "" } }) =>
        tag === "input" && /^(?:text|email|tel)$/i.test(type) && !NOT_PERSONAL.test(`${name} ${id}`),
    );
    if (fields.length === 0) return notProbed(facts, "We saw no text field on the checkout's first step.");
    const declared = fields.filter(({ attributes }) => TOKEN.test(attributes.autocomplete ?? "")).length;
    return {
      result: declared * 2 >= fields.length ? "pass" : "fail",
      evidence: `An autocomplete token is on ${declared} of ${counted(fields.length, "text field")} on the checkout's first step.`,
      url,
      at,
      measured: { fields: fields.length, declared },
    };
  },
  recipe: () => DECLARE_AUTOFILL,
};
