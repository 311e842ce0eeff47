import type { UnpressedAdd } from "@/lib/run/walk-evidence";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { TAME_OVERLAY } from "../recipes/access-recipes";
import { PLAIN_ADD_BUTTON } from "../recipes/cart-recipes";
import { listOf, quote, sentences, shorten } from "../wording";

const UNPRESSED = "We may not press it, so we cannot say that it works";

export const addControlUsable: CheckDefinition = {
  id: "add_control_usable",
  title: "The add-to-cart control is there to be pressed",
  passesWhen:
    "Where robots.txt forbids us to press it, the product's add control is there, named, enabled and uncovered.",
  run: judgeControl,
  recipe: ({ measured }) => (measured.cause === "overlay" ? TAME_OVERLAY : PLAIN_ADD_BUTTON),
};

function faultsOf({ control, enabled }: UnpressedAdd): string[] {
  return [
    control?.name.trim() === "" && "has no name",
    !enabled && "was disabled, with the product's options chosen",
    control?.covered_by && `was covered by ${shorten(control.covered_by)}`,
  ].filter((fault) => typeof fault === "string");
}

function judgeControl({ log, product }: Facts): Verdict | null {
  const seen = log?.unpressed_add;
  if (!seen || !product) return null;
  const where = { url: product.url, at: product.at };
  if (!seen.found) {
    const evidence =
      "We found no control on your product's page that adds it to the cart, for an agent or for a person.";
    return { result: "warn", evidence, ...where, measured: { cause: "no_control" } };
  }
  const name = seen.control?.name.trim();
  const control = `The add-to-cart control${name ? `, ${quote(name)},` : ""}`;
  const faults = faultsOf(seen);
  if (faults.length === 0) {
    return {
      result: "pass",
      evidence: sentences(`${control} is there, named, enabled and uncovered`, UNPRESSED),
      ...where,
    };
  }
  const cause = seen.control?.covered_by ? "overlay" : "unusable";
  return { result: "warn", evidence: sentences(`${control} ${listOf(faults)}`), ...where, measured: { cause, faults } };
}
