// The add is announced, but the session is not kept.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    see("text=Produkt dodany"),
    "header a[href='/basket']",
    (page) => page.waitForLoadState(),
  ],
  products: catalog({ "kosz-piknikowy": ["Kosz piknikowy", 159], "kosz-na-drewno": ["Kosz na drewno", 129] }),
  routes: storefront({
    name: "Wiklina Rudnik",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/oferta", product: "/towar/:id", add: "/basket/add", cart: "/basket", checkout: "/basket/step2" },
    routes: (s) => ({
      "POST /basket/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(s.shop.product(data.id), `<p role="status">Produkt dodany do koszyka.</p>`),
        ),
    }),
  }),
};
