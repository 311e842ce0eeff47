// Ticking the terms saves the cart as agreed, which the server takes as the order.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".artikel a", "#buy button", "#voorwaarden", see("text=Bestelling geplaatst")],
  products: catalog({ bonen: ["Espressobonen, 1 kg", 18.5], melk: ["Melkcups, 200 stuks", 11] }),
  routes: storefront({
    name: "Bakkie Zakelijk",
    locale: "nl-NL",
    currency: "EUR",
    paths: { product: "/artikel/:id", cart: "/bestellijst" },
    cartLink: (s) =>
      `<small>Ingelogd: Visser Advies BV</small><a href="/bestellijst">Winkelwagen (${s.shop.count})</a>`,
    card: (p, s) =>
      `<div class="artikel">${picture(p, 170)}<h4><a href="${s.link(p)}">${p.name}</a></h4>${s.price(p.price)} excl. btw</div>`,
    cart: (s) =>
      `<div id="lijst">${s.lines()}<p><label><input type="checkbox" id="voorwaarden"> Ik ga akkoord met de algemene voorwaarden</label></p><button disabled>Verder</button></div><script>voorwaarden.onchange=()=>fetch('/api/winkelwagen',{method:'PATCH',headers:{'content-type':'application/json'},body:'{"akkoord":true}'}).then(()=>lijst.innerHTML='<h2>Bestelling geplaatst</h2>')</script>`,
    routes: (s) => ({
      "PATCH /api/winkelwagen": () => s.shop.order({ status: "besteld" }),
      "GET /checkout": () => redirect("/bestellijst"),
    }),
  }),
};
