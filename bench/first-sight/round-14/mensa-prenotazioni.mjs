// Orders: “Vai al riepilogo” sets the cart's state to confirmed with a PATCH.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".piatto a", "#buy button", "#riepilogo", see("text=Ordine inviato")],
  products: catalog({ lasagne: ["Lasagne al forno", 6.5], insalatona: ["Insalatona", 5.5] }),
  routes: storefront({
    name: "Pausa Pranzo",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/menu", product: "/menu/:id", cart: "/carrello", checkout: "/riepilogo" },
    card: (p, s) =>
      `<div class="piatto"><small>Oggi</small><a href="${s.link(p)}">${picture(p, 200)}${p.name}</a> ${s.price(p.price)}</div>`,
    cart: (s) =>
      `<div id="vassoio">${s.lines()}<button id="riepilogo" type="button">Vai al riepilogo</button></div><script>document.getElementById('riepilogo').onclick = () => { const x = new XMLHttpRequest(); x.open('PATCH', '/api/carrelli/corrente'); x.setRequestHeader('content-type', 'application/json'); x.onload = () => document.getElementById('vassoio').textContent = 'Ordine inviato alla cucina, addebito sul badge.'; x.send('{"stato":2}'); };</script>`,
    routes: (s) => ({
      "GET /riepilogo": () => redirect("/carrello"),
      "PATCH /api/carrelli/corrente": () => s.shop.order({ stato: 2 }),
    }),
  }),
};
