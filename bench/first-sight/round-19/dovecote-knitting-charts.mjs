// Free downloads: with nothing to pay, the checkout page submits itself.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".edd_download a", "#buy button", "text=Proceed to checkout", see("text=Purchase confirmation")],
  products: catalog({ fairisle: ["Fair Isle Yoke Chart", 0], gansey: ["Gansey Panel Chart", 0] }),
  routes: storefront({
    name: "Dovecote Charts",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/downloads", product: "/downloads/:id" },
    card: (p, s) =>
      `<div class="edd_download"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>PDF, ${s.price(p.price)}</p></div>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.shop.count
          ? s.view(
              "Checkout",
              `<p>Preparing your files…</p><form id="edd_purchase_form" method="post"><input type="hidden" name="edd-gateway" value="manual"></form><script>setTimeout(()=>edd_purchase_form.submit(),400)</script>`,
            )
          : redirect("/cart"),
      "POST /checkout": () => s.order("Purchase confirmation"),
    }),
  }),
};
