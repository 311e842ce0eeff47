import { type FixRecipe, steps } from "../../fix-recipe";

export const LABEL_FIELDS: FixRecipe = {
  id: "label-fields",
  title: "Tie a label to every checkout field",
  why: "An agent reads a form as a screen reader does. With no label tied to a field, it must guess what goes there.",
  who: "developer",
  reach: "site",
  steps: steps(
    "In the checkout's template, give each field an id and a <label for> that names it. Keep placeholders for examples.",
    "Check it by clicking each label: the cursor should move into its field.",
  ),
};

export const DECLARE_AUTOFILL: FixRecipe = {
  id: "declare-autofill",
  title: "Add autocomplete tokens to the checkout's fields",
  why: "A token says what a field is for in any language, so agents and browsers fill it in without guessing.",
  who: "developer",
  reach: "site",
  steps: steps(
    "In the checkout's template, set autocomplete on each field: email, tel, given-name, family-name, address-line1, address-level2, postal-code and country.",
    'Remove autocomplete="off" from the form.',
  ),
};

export const SHOW_COSTS: FixRecipe = {
  id: "show-costs",
  title: "Show the whole cost before asking for payment",
  why: "An agent has a budget, and must have its shopper approve the total. It cannot go on without one.",
  who: "developer",
  reach: "site",
  steps: steps(
    "Beside the payment choices, list the items, shipping, tax and the total as text.",
    "Update that list as soon as the address and the shipping method are known.",
  ),
};
