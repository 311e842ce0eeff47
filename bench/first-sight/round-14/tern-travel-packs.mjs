// A React app in MUI: a select for the colour, a badge icon and a cart drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".MuiCardActionArea-root",
    "[role=combobox]",
    "li[data-value=Moss]",
    "text=Add to cart",
    ".MuiDrawer-root .MuiButton-contained",
    see("[name=zip]"),
  ],
  products: catalog(
    { "carry-on-35": ["Carry-On 35", 189], "daypack-18": ["Daypack 18", 95], "sling-4": ["Sling 4", 49] },
    { options: { color: ["Slate", "Moss"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/products",
      cart: "/store/carts/cart_01H",
      add: "/store/carts/cart_01H/line-items",
      checkout: "/store/carts/cart_01H/shipping",
      order: "/store/carts/cart_01H/complete",
    }),
    "GET /*": () => page({ title: "Tern Travel", head: APP }),
  }),
};
