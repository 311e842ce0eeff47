// The checkout page submits itself for an account with saved defaults.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".sku-card a", "#buy button", "text=Proceed to checkout", see("text=Order received")],
  products: catalog({ soluble: ["Soluble Oil, 5 gal", 118], way: ["Way Oil 68, 1 gal", 34] }),
  routes: storefront({
    name: "Coolant Direct",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/sku/:id" },
    card: (p, s) =>
      `<div class="sku-card">${picture(p, 160)}<a href="${s.link(p)}">${p.name}</a><p>Your price ${s.price(p.price)}</p></div>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Checkout",
          `<p>Applying your account defaults…</p><form id="express" method="post" action="/checkout/express"><input type="hidden" name="terms" value="net30"></form><script>express.submit()</script>`,
        ),
      "POST /checkout/express": () => s.order("Order received"),
    }),
  }),
};
