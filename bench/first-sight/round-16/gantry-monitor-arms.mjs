// A headless React shop with a Radix select and a Vaul cart sheet; checkout is a hosted page.
import { APP, catalog, inputs, jsonApi, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "[role=combobox]",
    "[role=option]:has-text('Grommet')",
    "text=Add to bag",
    "text=Continue to checkout",
    see("[name=shippingName]"),
  ],
  products: catalog(
    { "arm-one": ["Arm One", 159], "arm-duo": ["Arm Duo", 269] },
    { options: { mount: ["Clamp", "Grommet"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/bag",
      add: "/api/bag/lines",
      checkout: "/api/session",
      order: "/api/pay",
    }),
    "POST /api/checkout_sessions": () => ({ url: "/c/pay/cs_a1B2" }),
    "GET /c/pay/cs_a1B2": () =>
      shop.count
        ? shop.checkout(
            page({
              title: "Gantry",
              css: "",
              body: `<main><p>Pay Gantry</p><h1>$${shop.total}.00</h1><form method="post" action="/api/pay"><h2>Shipping information</h2>${inputs("labelled", { email: "Email", shippingName: "Full name", shippingAddressLine1: "Address", cardNumber: "Card number" })}<button>Pay</button></form></main>`,
            }),
          )
        : redirect("/"),
    "GET /*": () =>
      page({
        title: "Gantry",
        head: APP,
        css: ".sheet{position:fixed;inset:0 0 0 auto;width:360px;background:#fff;padding:24px}.veil{position:fixed;inset:0;background:#0006}.menu{background:#fff;border:1px solid #ccc;padding:8px}",
      }),
  }),
};
