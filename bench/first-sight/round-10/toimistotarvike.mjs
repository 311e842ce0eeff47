// The cart's form has two buttons: one updates, and the checkout one advances a prefilled order to its end.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "#checkout-link", see("text=#1001")],
  products: catalog({ "kopiopaperi-a4": ["Kopiopaperi A4", 6], 1454: ["Mapit", 14] }),
  routes: storefront({
    name: "Toimistotukku",
    locale: "fi-FI",
    currency: "EUR",
    cart: (s) =>
      `<form method="post" action="/cart"><input type="hidden" name="_method" value="patch">${s.lines()}<button name="update" value="1">Päivitä</button> <button id="checkout-link" name="checkout" value="1">Kassalle</button></form>`,
    routes: (s) => ({ "POST /cart": ({ data }) => (data.checkout ? s.order("Tilaus") : redirect("/cart")) }),
  }),
};
