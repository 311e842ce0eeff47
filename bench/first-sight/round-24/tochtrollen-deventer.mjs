import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    ...catalog(
      { wol: ["Tochtrol wol", 29.95], canvas: ["Tochtrol canvas", 24.95], dubbel: ["Dubbele tochtstopper", 19.95] },
      { options: { lengte: ["80 cm", "90 cm", "100 cm"] } },
    ),
    { id: "haak", name: "Ophanghaakje", price: 2.5, extra: true },
  ],
  solution: [
    "article a",
    "text=Kies een lengte",
    "li:text('90 cm')",
    "#buy > button",
    "text=Nee bedankt",
    "main a.button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Warm Wonen Deventer",
    locale: "nl-NL",
    currency: "EUR",
    paths: { cart: "/winkelwagen", checkout: "/afrekenen" },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none}.menu{position:absolute;background:#fff;border:1px solid;margin:0;padding:0;list-style:none}.menu li{padding:8px 40px;cursor:pointer}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<div style="margin-bottom:16px" @click.outside="open=false"><button type="button" @click="open=!open" :aria-expanded="open" x-text="lengte||'Kies een lengte'"></button><ul class="menu" x-cloak x-show="open" x-transition>${each(p.options.lengte, (v) => `<li @click="lengte='${v}';open=false">${v}</li>`)}</ul></div><input type="hidden" name="lengte" :value="lengte"><button :disabled="!lengte">In winkelwagen</button><p>Voor 16:00 besteld, morgen in huis</p>`,
        `x-data="{open:false,lengte:''}"`,
      ),
    added: () => redirect("/toegevoegd"),
    routes: (s) => ({
      "GET /toegevoegd": () =>
        s.view(
          "Toegevoegd",
          `<h1>Goede keuze!</h1><h2>Handig voor erbij</h2><p>Ophanghaakje, € 2,50</p>${s.addForm(s.shop.product("haak"), "<button>Ja, voeg toe</button>")}<p><a href="/winkelwagen">Nee bedankt, ik ga bestellen</a></p>`,
        ),
    }),
  }),
};
