// A contract customer's address is on file: "Weiter" in the cart sends the order.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".artikel a", "#buy button", "#weiter", see("text=Auftrag erfasst")],
  products: catalog({ "sg2-08": ["Schweißdraht SG2 0,8 mm", 39], "sg2-10": ["Schweißdraht SG2 1,0 mm", 37] }),
  routes: storefront({
    name: "Drahtkontor",
    locale: "de-AT",
    currency: "EUR",
    paths: { list: "/artikel", product: "/artikel/:id", cart: "/korb" },
    card: (p, s) =>
      `<div class="artikel"><small>Nr. ${p.id}</small>${picture(p, 140)}<a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)} netto</p></div>`,
    cart: (s) =>
      `${s.lines()}<p>Kostenstelle 4410, Werk Linz</p><form method="post" action="/korb/schritt"><a href="/artikel">Zurück</a> <button id="weiter">Weiter</button></form>`,
    routes: (s) => ({
      "POST /korb/schritt": () => s.order("Auftrag erfasst"),
      "GET /checkout": () => redirect("/korb"),
    }),
  }),
};
