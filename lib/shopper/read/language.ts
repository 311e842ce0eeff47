import { knowsLanguage, WORDS } from "@/lib/lexicon";
import { passagesOf, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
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
  WORDS.loading,
];

function isDrawing(element: PageElement): boolean {
  return /^(canvas|iframe|embed|object|img|input|button|a)$/.test(element.tag) && element.isVisible;
}

/** By the words that it uses, since a theme's `lang` often stays as it was shipped. */
export function isInKnownLanguage(view: View): boolean {
  const declared = view.elements[0]?.attribute("lang");
  if (declared && !knowsLanguage(declared)) return false;
  // A page that has nothing to read hides no way on in words of its own.
  if (view.text === "" && view.elements.length > 0 && !view.elements.some(isDrawing)) return true;
  return EVERYDAY.some(
    (words) =>
      visibleControls(view).some((control) => says(control, words)) ||
      passagesOf(view).some(({ text }) => text.length < 80 && words.within(text)),
  );
}
