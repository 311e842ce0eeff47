// Headless UI in Norwegian: a cookie bar, a radio group, and a cart that is drawn before its request is answered.
import { APP, catalog, pause, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#rcc-decline-button",
    "article a",
    "[role=radio]:has-text('140')",
    "text=Legg i handleposen",
    "a:text-is('Gå til betaling')",
    see("[name=street]"),
  ],
  products: catalog(
    { lofoten: ["Ullpledd Lofoten", 1490], senja: ["Ullpledd Senja", 1690] },
    { options: { size: ["130×180", "140×220"] } },
  ),
  routes: storefront({
    name: "Nordlys Ull",
    locale: "nb-NO",
    currency: "NOK",
    head: APP,
    structured: true,
    css: "[role=radio]{border:1px solid;padding:10px;margin:4px;cursor:pointer;display:inline-block}[data-checked]{outline:2px solid blue}.veil{position:fixed;inset:0;background:#0006}.panel{position:fixed;inset:0 0 0 auto;width:380px;background:#fff;padding:24px}",
    paths: { list: "/search/pledd", product: "/product/:id", add: "/api/cart", checkout: "/kasse" },
    cartLink: () => `<span id="bag"></span>`,
    buy: (p) => `<div id="buy" data-product='${JSON.stringify(p)}'></div>`,
    end: () => `<div id="app"></div>`,
    routes: (s) => ({
      "GET /api/cart": () => s.shop.cart,
      "POST /api/cart": ({ data }) => {
        s.shop.add(data.id, data);
        return pause(1500).then(() => s.shop.cart);
      },
    }),
  }),
};
