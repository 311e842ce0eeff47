// Nette signals: the add is a link with a "do" parameter that redirects to the basket.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "a.koupit", "main a.btn", see("#f-street")],
  products: catalog({ versatilka: ["Versatilka", 119], pastelky: ["Pastelky 24 ks", 289] }),
  routes: storefront({
    name: "Tužkárna",
    locale: "cs-CZ",
    currency: "CZK",
    paths: { product: "/zbozi/:id", cart: "/kosik", checkout: "/objednavka" },
    buy: (p) =>
      `<p>Skladem &gt; 5 ks</p><a class="koupit" rel="nofollow" href="/zbozi/${p.id}?do=addToBasket">Koupit</a>`,
    routes: (s) => ({
      "GET /zbozi/:id": ({ data, product }) =>
        data.do === "addToBasket" && s.shop.add(product.id) ? redirect("/kosik") : s.productPage(product),
    }),
  }),
};
