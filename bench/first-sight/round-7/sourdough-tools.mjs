// Turbo Streams put the cart into a side panel, with a free-shipping meter.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#panel a", see("#f-street")],
  products: catalog({ banneton: ["Oval Banneton", 34], lame: ["Walnut Lame", 39] }),
  routes: storefront({
    name: "Banneton & Blade",
    locale: "en-AU",
    currency: "AUD",
    head: APP,
    added: (s) =>
      status(
        200,
        `<turbo-stream action="update" target="panel"><template><aside style="position:fixed;inset:0 0 0 auto;width:340px;padding:24px;background:#fafafa;border-left:1px solid"><h2>Your cart</h2><p>You’re ${s.price(100 - s.shop.total)} from free shipping</p><progress max="100" value="${s.shop.total}"></progress>${s.lines()}<a href="/checkout">Checkout — ${s.price(s.shop.total)}</a></aside></template></turbo-stream>`,
        "text/vnd.turbo-stream.html",
      ),
    end: () => `<div id="panel"></div>`,
  }),
};
