import { isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import type { Scene } from "../action";
import { lineOf } from "../read/cart";
import { isAccountChosen } from "../read/cart-choices";
import { isCartPage } from "../read/cart-place";
import { findOnwardControls, type OnwardControl } from "../read/checkout-controls";
import { findSignIn } from "../read/checkout-form";
import { findGuesses } from "../read/checkout-guesses";
import type { WantedItem } from "../read/wanted-item";
import { nameOf } from "../view/controls";
import { addressParts, linkUrl, targetUrl } from "../view/names";
import type { View } from "../view/view";

/** The controls that may lead on, the plain ones first. Beside a sign-in form, those that make an account do not. */
export function waysOn(
  scene: Scene,
  view: View,
  item: WantedItem,
  { hasLeftCart, withGuesses }: { hasLeftCart: boolean; withGuesses: boolean },
): OnwardControl[] {
  const isWalled = hasLeftCart && !isCartPage(view) && findSignIn(view, item) !== null;
  const isPlain = ({ kind, element }: OnwardControl): boolean =>
    kind !== "unknown" &&
    kind !== "wallet" &&
    !(isWalled && kind === "checkout" && isSamePage(linkUrl(element) ?? "", view.url)) &&
    !(hasLeftCart && element.region !== "main");
  const registers = ({ kind, element }: OnwardControl): boolean =>
    isWalled &&
    kind !== "guest" &&
    (isAccountChosen(view) || addressParts(targetUrl(element)).some(WORDS.register.within));
  // On the item's own page, "Buy" would only add it once more.
  const pressedAdds = scene.attempts.flatMap(({ purpose, control }) => (purpose === "add" ? [control?.name] : []));
  const addsAgain = ({ element }: OnwardControl): boolean =>
    isSamePage(view.url, item.url) && !element.floatingAncestor && pressedAdds.includes(nameOf(element));
  const plain = findOnwardControls(view).filter((way) => isPlain(way) && !registers(way) && !addsAgain(way));
  const mayGuess = withGuesses && (plain.length === 0 || !lineOf(view, item) || isWalled);
  const mayFollow = ({ element }: OnwardControl): boolean => !isWalled || scene.inScope(linkUrl(element) ?? view.url);
  return [...plain, ...(mayGuess ? findGuesses(view, item).filter(mayFollow) : [])].filter(
    ({ isDisabled }) => !isDisabled,
  );
}
