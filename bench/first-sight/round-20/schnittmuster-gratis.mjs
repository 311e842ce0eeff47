// Free downloads: the checkout page posts itself on load when there is nothing to pay.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".muster a", "#buy button", "text=Zur Kasse", see("text=Danke für deine Bestellung")],
  products: catalog({ beutel: ["Schnittmuster Beutel (PDF)", 0], muetze: ["Schnittmuster Mütze (PDF)", 0] }),
  routes: storefront({
    name: "Nahtzugabe",
    locale: "de-DE",
    currency: "EUR",
    paths: { product: "/schnitte/:id", cart: "/warenkorb", checkout: "/kasse" },
    card: (p, s) =>
      `<div class="muster"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>Freebook · ${s.price(p.price)}</p></div>`,
    routes: (s) => ({
      "GET /kasse": () =>
        s.shop.count
          ? s.view(
              "Kasse",
              `<p>Einen Moment bitte …</p><form id="weiter" method="post"><input type="hidden" name="gateway" value="free"></form><script>weiter.submit()</script>`,
            )
          : s.cartPage(),
      "POST /kasse": () => s.order("Danke für deine Bestellung"),
    }),
  }),
};
