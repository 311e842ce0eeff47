// The add handler first calls a tracker that was removed.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /fbq is not defined/,
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "header a:has(#count)",
    see("text=Twój koszyk jest pusty"),
  ],
  products: catalog({ rogi: ["Sanki z rogami", 259], oparcie: ["Sanki z oparciem", 199] }),
  routes: storefront({
    name: "Sanki Beskid",
    locale: "pl-PL",
    currency: "PLN",
    buy: (p, s) =>
      s.addForm(
        p,
        `<button type="button" onclick="fbq('track','AddToCart');this.form.submit()">Dodaj do koszyka</button>`,
      ),
  }),
};
