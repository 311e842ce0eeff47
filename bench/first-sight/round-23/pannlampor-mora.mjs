// A Vuetify shop whose cart and checkout share one page, with the payment provider's form in a frame.
import { APP, catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.v-card",
    "button:has-text('Köp')",
    ".v-snackbar a",
    see("iframe"),
    (tab) => tab.frameLocator("iframe").locator("[name=postnummer]").waitFor(),
  ],
  products: catalog({ "natt-900": ["Natt 900 pannlampa", 799], "spar-2000": ["Spår 2000 pannlampa", 1895] }),
  routes: (shop) => ({
    "GET /backend/state": () => ({ products: shop.products, cart: shop.cart }),
    "PUT /backend/selection/items/:id": ({ data }) => (shop.add(data.id) ? shop.cart : status(409, {})),
    "GET /kco/frame": () =>
      shop.checkout(
        page({
          title: "Dina uppgifter",
          lang: "sv",
          css: "",
          body: `<form method="post"><h2>Dina uppgifter</h2><p><input name="epost" type="email" placeholder="Mejladress"></p><p><input name="postnummer" placeholder="Postnummer"></p><button>Betala köp</button></form>`,
        }),
      ),
    "POST /kco/frame": () => shop.order("Tack för ditt köp"),
    "GET /*": () => page({ title: "Mora Ljus", lang: "sv", head: APP }),
  }),
};
