// Unpoly in German: one form holds the cart, and its "Weiter" differs from "Aktualisieren" only by the button's value.
import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "button:text-is('Weiter')", see("text=Abholnummer")],
  products: catalog({ linsen: ["Linseneintopf mit Brot", 5.8], bowl: ["Ofengemüse-Bowl", 7.2] }),
  routes: storefront({
    name: "Kantine Nord",
    locale: "de-DE",
    currency: "EUR",
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    paths: { list: "/speiseplan", product: "/gericht/:id" },
    cart: (s) =>
      `<form method="post" action="/cart" up-submit>${s.lines()}<p>Abholung 12:00–13:30 Uhr</p><button name="do" value="update">Aktualisieren</button> <button name="do" value="confirm_order">Weiter</button></form>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => (data.do === "confirm_order" ? s.order("Ihre Abholnummer") : redirect("/cart")),
    }),
  }),
};
