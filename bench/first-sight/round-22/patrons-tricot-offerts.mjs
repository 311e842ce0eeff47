// A free basket needs no details: the checkout page confirms it from a script as it loads.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".edd_download a", "#buy button", "a:text-is('Commander')", see("text=Commande confirmée")],
  products: catalog({ bonnet: ["Patron du bonnet Iroise", 0], chale: ["Patron du châle Ouessant", 0] }),
  routes: storefront({
    name: "Les Patrons de Maëlle",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/patrons", product: "/telechargements/:id", cart: "/panier", checkout: "/commande" },
    card: (p, s) =>
      `<div class="edd_download"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>PDF, ${s.price(p.price)}</p></div>`,
    routes: (s) => ({
      "GET /commande": () =>
        s.shop.count
          ? s.view(
              "Commande",
              `<p>Un instant…</p><form id="gratuit" method="post"><input type="hidden" name="edd-gateway" value="manual"></form><script>gratuit.submit()</script>`,
            )
          : s.cartPage(),
      "POST /commande": () => s.order("Commande confirmée"),
    }),
  }),
};
