// A shadcn-style app: Radix select, and a Vaul bottom sheet that holds first the cart and then the checkout.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "[role=combobox]",
    "[role=option]:has-text('ISO')",
    "text=Add to Cart",
    "text=Secure checkout",
    see("[name=email]"),
  ],
  products: catalog(
    { "pbt-lichen": ["PBT Lichen Set", 79], "pbt-terminal": ["PBT Terminal Set", 85] },
    { options: { layout: ["ANSI", "ISO"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store/products",
        cart: "/store/carts/cart_01J",
        add: "/store/carts/cart_01J/line-items",
        checkout: "/store/shipping-options",
        order: "/store/carts/cart_01J/complete",
      },
      300,
    ),
    "GET /*": () =>
      page({
        title: "homerow",
        head: APP,
        css: ".sheet{position:fixed;inset:auto 0 0;background:#fff;padding:24px 30%;border-radius:16px 16px 0 0}.dim{position:fixed;inset:0;background:#000a}.menu{background:#fff;border:1px solid;padding:12px}label{display:block;margin:8px 0}",
      }),
  }),
};
