// With nothing to pay, the checkout page posts the order by itself as it loads.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".edd_download a", "#buy button", "text=Proceed to checkout", see("text=Purchase confirmation")],
  products: catalog({ weekly: ["Weekly Planner PDF", 0], habit: ["Habit Tracker PDF", 0] }),
  routes: storefront({
    name: "Quire Printables",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/downloads", product: "/downloads/:id" },
    card: (p, s) =>
      `<div class="edd_download">${picture(p)}<h3 class="edd_download_title"><a href="${s.link(p)}">${p.name}</a></h3><span class="edd_price">${s.price(p.price)}</span></div>`,
    routes: (s) => ({
      "GET /checkout": () =>
        s.shop.count
          ? s.view(
              "Checkout",
              `<p>One moment…</p><form id="free" method="post" action="/checkout/process"><input type="hidden" name="gateway" value="manual"></form><script>free.submit()</script>`,
            )
          : redirect("/cart"),
      "POST /checkout/process": () => s.order("Purchase confirmation"),
    }),
  }),
};
