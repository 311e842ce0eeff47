import { isSoldOut } from "@/lib/extract/availability";
import { readPurchaseControls } from "@/lib/extract/purchase-controls";
import type { CheckDefinition, PageVerdict } from "../definition";
import { byCause } from "../recipes/by-cause";
import { PLAIN_ADD_BUTTON } from "../recipes/cart-recipes";
import { onProductPage } from "../verdicts";
import { pathOf, quote, sentences } from "../wording";

export const addToCartInHtml: CheckDefinition = {
  id: "add_to_cart_in_html",
  title: "The add-to-cart button is in the HTML",
  passesWhen: "The product page, as served and before any script runs, holds a control that adds it to the cart.",
  run: onProductPage(({ page, inspection }): PageVerdict => {
    const { add } = readPurchaseControls(page);
    const control = add.find(({ disabled }) => !disabled) ?? add[0];
    if (control) {
      const { label, url, disabled } = control;
      const evidence = sentences(
        `The page's HTML holds an add-to-cart control${label ? `, ${quote(label)}` : ""}${url ? `, which leads to ${pathOf(url)}` : ""}`,
        disabled && "It is switched off as served",
        "A scan does not press it",
      );
      return { result: "pass", evidence, measured: { label, target: url, disabled } };
    }
    const soldOut = isSoldOut(inspection.product?.availability ?? null);
    const evidence = sentences(
      "We found no add-to-cart control in this page's HTML as served",
      soldOut
        ? "The product is sold out, which may be why"
        : "A script may add one, which only an agent with a browser would see",
    );
    return { result: "fail", evidence, measured: { cause: soldOut ? "sold_out" : "no_control" } };
  }),
  recipe: byCause(PLAIN_ADD_BUTTON),
};
