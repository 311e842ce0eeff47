// A museum's site with a Lit shop widget: its list, product, bag and form are views in one shadow root.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Gift shop",
    "text=Fresnel Lens Print",
    "button:text-is('Add to Bag')",
    "button:text-is('Checkout')",
    see("#ec-email"),
  ],
  products: catalog({ "lens-print": ["Fresnel Lens Print", 32], mug: ["Keeper’s Enamel Mug", 16] }),
  routes: (shop) => {
    const view = (main) =>
      page({
        title: "Cape Alder Lighthouse Museum",
        head: APP,
        css: "",
        body: `<header><a href="/">Cape Alder Lighthouse</a><a href="/visit">Plan your visit</a><a href="/gift-shop">Gift shop</a></header><main>${main}</main>`,
      });
    return {
      ...jsonApi(
        shop,
        {
          catalog: "/widget/catalog",
          cart: "/widget/bag",
          add: "/widget/bag/add",
          checkout: "/widget/checkout",
          order: "/widget/order",
        },
        600,
      ),
      "GET /": () =>
        view("<h1>Lighting the way since 1871</h1><p>Climb 114 steps to the lantern room. Admission is $12.</p>"),
      "GET /visit": () => view("<h1>Plan your visit</h1><p>Open daily, 10 to 5.</p>"),
      "GET /gift-shop": () =>
        view("<h1>Gift shop</h1><p>Every purchase supports the light.</p><shop-widget></shop-widget>"),
    };
  },
};
