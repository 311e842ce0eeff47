import { knowsLanguage, WORDS } from "@/lib/lexicon";
import { passagesOf, says, visibleControls } from "../view/controls";
import type { View } from "../view/view";

const EVERYDAY = [
  WORDS.cart,
  WORDS.addToCart,
  WORDS.shop,
  WORDS.total,
  WORDS.nonShopPages,
  WORDS.editorial,
  WORDS.signIn,
  WORDS.cartEmpty,
  WORDS.trouble,
];

/** By the words that it uses, since a theme's `lang` often stays as it was shipped. */
export function isInKnownLanguage(view: View): boolean {
  const declared = view.elements[0]?.attribute("lang");
  if (declared && !knowsLanguage(declared)) return false;
  return EVERYDAY.some(
    (words) =>
      visibleControls(view).some((control) => says(control, words)) ||
      passagesOf(view).some(({ text }) => text.length < 80 && words.within(text)),
  );
}
