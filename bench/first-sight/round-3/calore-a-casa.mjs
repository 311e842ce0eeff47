// Italian: "Ordina ora" on the product's page sends the usual delivery through jQuery.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Ordina ora", see("text=in consegna")],
  products: catalog({ pellet: ["Pellet di abete, 15 kg", 6.9], legna: ["Legna di faggio, cassa", 19] }),
  routes: storefront({
    name: "Calore a Casa",
    locale: "it-IT",
    currency: "EUR",
    head: script("jquery/dist/jquery.min.js"),
    buy: (p) =>
      `<button onclick="$.post('/wp-admin/admin-ajax.php',{action:'cc_rapido',id:'${p.id}'},()=>$(this).replaceWith('<p>Grazie, è in consegna.</p>'))">Ordina ora</button>`,
    routes: (s) => ({ "POST /wp-admin/admin-ajax.php": () => s.shop.order({ success: true }) }),
  }),
};
