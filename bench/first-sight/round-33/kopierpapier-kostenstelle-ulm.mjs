import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    a4: ["Kopierpapier A4, 2500 Blatt", 24.9],
    a3: ["Kopierpapier A3, 500 Blatt", 11.5],
    recycling: ["Recyclingpapier A4", 22],
  }),
  solution: ["article a", "#buy button", "text=Weiter zur Kasse", see("text=Bestellung übermittelt")],
  routes: storefront({
    name: "Bürodienst Ulm",
    locale: "de-DE",
    currency: "EUR",
    paths: { cart: "/warenkorb" },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
    cart: (s) =>
      `${s.lines()}<p class="text-muted">Kostenstelle 4410 · Rahmenvertrag</p><a href="#" id="weiter" class="btn btn-primary">Weiter zur Kasse</a><script>$('#weiter').click(e=>{e.preventDefault();$.post('/ajax.php',{action:'next'},()=>$('main').html('<h1>Bestellung übermittelt</h1><p>Belegnummer 1001</p>'))})</script>`,
    routes: (s) => ({
      "POST /ajax.php": () => s.shop.order({ ok: true }),
      "GET /checkout": () => redirect("/warenkorb"),
    }),
  }),
};
