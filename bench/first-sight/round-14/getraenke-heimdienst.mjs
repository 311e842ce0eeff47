// Orders: the checkout page submits itself for a known customer as soon as it loads.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".kiste a", "#buy button", "text=Zur Kasse", see("text=Danke")],
  products: catalog({ sprudel: ["Sprudel 12 × 0,7 l", 6.49], apfelschorle: ["Apfelschorle 12 × 0,7 l", 11.99] }),
  routes: storefront({
    name: "Getränke Huber",
    locale: "de-DE",
    currency: "EUR",
    paths: { list: "/kisten", product: "/kisten/:id", cart: "/warenkorb", checkout: "/kasse" },
    card: (p, s) =>
      `<div class="kiste"><a href="${s.link(p)}">${picture(p, 170)}${p.name}</a><p>${s.price(p.price)} zzgl. 3,30 € Pfand</p></div>`,
    routes: (s) => ({
      "GET /kasse": () =>
        s.shop.count
          ? s.view(
              "Kasse",
              '<p>Einen Moment, Ihre Kundendaten werden geladen …</p><form id="express" method="post"><input type="hidden" name="kunde" value="20417"></form><script>document.getElementById("express").submit()</script>',
            )
          : redirect("/warenkorb"),
      "POST /kasse": () => s.order("Danke für Ihre Bestellung"),
    }),
  }),
};
