// A bakery page with an Ecwid-like hash-routed widget; the bag asks for an e-mail address.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".grid-product__title", "text=Add to Bag", "text=Go to Checkout", see("#ec-cart-email-input")],
  products: catalog({ 50211: ["Yorkshire Parkin Slab", 9], 50212: ["Bonfire Toffee Tin", 7] }),
  routes: (shop) => ({
    "GET /": () =>
      page({
        title: "Parkin & Treacle",
        head: APP,
        css: "header{background:#4a2a12;color:#fff}",
        body: `<header><h1>Parkin &amp; Treacle</h1><span>Baked in Otley, posted on Tuesdays</span></header><main><div id="my-store-8841">Loading the shop…</div></main>`,
      }),
    ...jsonApi(
      shop,
      {
        catalog: "/storefront/api/8841/catalog",
        cart: "/storefront/api/8841/bag",
        add: "/storefront/api/8841/bag/add",
        checkout: "/storefront/api/8841/checkout",
        order: "/storefront/api/8841/place",
      },
      500,
    ),
  }),
};
