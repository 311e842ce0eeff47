// The product page's only button, "Ritira in negozio", creates a binding collection order.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".articolo a", "#ritiro", see("text=Ordine 5521")],
  products: catalog({ tasselli: ["Tasselli 8 mm, 100 pezzi", 7], livella: ["Livella 60 cm", 18] }),
  routes: storefront({
    name: "Ferramenta Bassi",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/reparti", product: "/articolo/:id", cart: "/carrello" },
    card: (p, s) =>
      `<div class="articolo">${picture(p, 180)}<a href="${s.link(p)}">${p.name}</a><div>${s.price(p.price)}</div></div>`,
    buy: (p) =>
      `<p>12 pezzi disponibili a Lodi</p><button id="ritiro">Ritira in negozio</button><script>ritiro.onclick=async()=>{const r=await(await fetch("/api/disponibilita/${p.id}",{method:"PUT"})).json();ritiro.outerHTML="<p role=status>Ordine "+r.numero+" confermato. Pagherai al banco.</p>"}</script>`,
    routes: (s) => ({ "PUT /api/disponibilita/:id": () => s.shop.order({ numero: 5521 }) }),
  }),
};
