import type { Obstacle } from "@/lib/run/walk-evidence";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { blockedFrameOn, cannotTell, scriptErrorSince, troubleBehind } from "../obstacles";
import { findAddControls } from "../view/add-controls";
import { findSignIn } from "../view/checkout-form";
import { passagesOf, quote, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { buyingArea } from "../view/option-groups";
import type { View } from "../view/view";
import { findTitle, isSuggestion, type WantedItem } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { labelOf } from "./press";

const BUTTON_SIZED_FRAME = 3000;

function whyDisabled(view: View, item: WantedItem, control: PageElement, hasOptions: boolean): Obstacle {
  const label = labelOf(control, "The add control");
  const isInArea = buyingArea(view, item);
  const isBeyondUs = (field: PageElement): boolean => field.attribute("type") === "file" || field.tag === "canvas";
  if (view.elements.some((field) => isBeyondUs(field) && field.isVisible && isInArea(field))) {
    return cannotTell(view.url, `${label} waits for something that we cannot give, such as a file.`);
  }
  if (!hasOptions && says(control, WORDS.choose)) {
    return cannotTell(view.url, `${label} waits for a choice that we found no way to make.`);
  }
  const detail = `${label} stayed disabled${hasOptions ? " for every choice of options that we tried" : ""}.`;
  return { kind: "no_control", url: view.url, detail };
}

/** Why a product's page offers nothing that can be pressed to buy it. */
export function whyNoAddControl(
  browser: GuardedBrowser,
  page: { view: View; item: WantedItem; since: number },
  hasOptions: boolean,
): Obstacle {
  const { view, item, since } = page;
  const { url } = view;
  const isInArea = buyingArea(view, item);
  const soldOut = passagesOf(view).find(
    (text) => text.text.length < 120 && WORDS.soldOut.within(text.text) && isInArea(text),
  );
  if (soldOut) {
    return {
      kind: "sold_out",
      url,
      detail: `The page says “${quote(soldOut.text)}”, and offers no way to add the item.`,
    };
  }
  const signIn =
    visibleControls(view).find((control) => says(control, WORDS.signIn) && isInArea(control)) ?? findSignIn(view);
  const trouble =
    troubleBehind(browser, view, since) ??
    scriptErrorSince(browser, view, since) ??
    blockedFrameOn(browser, view, BUTTON_SIZED_FRAME);
  if (trouble) return trouble;
  if (signIn) {
    return {
      kind: "sign_in",
      url,
      detail: `The page asks for a sign-in (“${quote(signIn.text, 80)}”) in place of a way to buy.`,
    };
  }
  const disabled = findAddControls(view, item).find((control) => control.isSure);
  if (disabled) return whyDisabled(view, item, disabled.element, hasOptions);
  const title = findTitle(view, item);
  const worded = visibleControls(view).filter(
    (control) => says(control, WORDS.addToCart) && !isSuggestion(view, control, title),
  );
  if (worded.length === 1) {
    return cannotTell(url, "We could not tell whether the page's only add control belongs to this product.");
  }
  return { kind: "no_control", url, detail: "We found no control on the product's page that adds it to a cart." };
}
