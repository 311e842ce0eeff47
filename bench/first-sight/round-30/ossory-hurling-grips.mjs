import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { cushion: ["Cushion Grip", 6], xl: ["Extra Long Grip", 8], sliotar: ["Wall Ball Sliotar", 9] },
    { options: { colour: ["Amber", "Black", "White"] } },
  ),
  solution: [
    ".tile",
    ".react-aria-Select button",
    "[role=option]",
    "text=Add to basket",
    "text=View basket",
    "text=Checkout securely",
    see("[name=email]"),
  ],
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/cart",
        add: "/api/cart/lines",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      300,
    ),
    "GET /*": () => page({ title: "Ossory Grips", lang: "en-IE", head: APP, css: "" }),
  }),
};
