// Pico: the add is queued, so the cart is filled a little later.
import { APP, catalog, pause, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "dialog a",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ rond: ["Ronde kaasplank", 42], lang: ["Lange serveerplank", 55] }),
  routes: storefront({
    name: "Plankenmakerij",
    locale: "nl-BE",
    currency: "EUR",
    head: stylesheet("@picocss/pico/css/pico.min.css") + APP,
    end: () =>
      `<dialog><div style="background:#fff;padding:32px"><p>Goede keuze!</p><a role="button" href="/cart">Bestelling afronden</a><form method="dialog"><button class="secondary">Verder winkelen</button></form></div></dialog>`,
    routes: (s) => ({
      "POST /cart/add": async ({ data }) => {
        await pause(2800);
        s.shop.add(data.id);
        return s.shop.cart;
      },
    }),
  }),
};
