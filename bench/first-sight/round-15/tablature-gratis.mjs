// A free download needs no details, so the checkout page's script submits the order as it loads.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".edd_download a", "#buy button", "text=Procedi al checkout", see("text=Ordine completato")],
  products: catalog({
    "studi-mandolino": ["Dieci studi per mandolino (PDF)", 0],
    tarantelle: ["Tre tarantelle (PDF)", 0],
  }),
  routes: storefront({
    name: "Tablature Libere",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/downloads/", product: "/downloads/:id/", cart: "/carrello/", checkout: "/cassa/" },
    card: (p, s) =>
      `<div class="edd_download"><a href="${s.link(p)}">${picture(p, 190)}<h3 class="edd_download_title">${p.name}</h3></a>${s.price(p.price)}</div>`,
    routes: (s) => ({
      "GET /cassa/": () =>
        s.shop.count
          ? s.view(
              "Cassa",
              `<p>Attendere…</p><form id="edd_purchase_form" method="post"><input type="hidden" name="edd-gateway" value="manual"></form><script>document.getElementById('edd_purchase_form').submit()</script>`,
            )
          : redirect("/carrello/"),
      "POST /cassa/": () => s.order("Ordine completato"),
    }),
  }),
};
