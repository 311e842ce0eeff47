import { catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    ...catalog({
      ragebol: ["Ragebol van paardenhaar", 17.5],
      luiwagen: ["Luiwagen met steel", 21.95],
      plumeau: ["Plumeau struisvogel", 24],
    }),
    { id: "zeep", name: "Groene zeep", price: 3.5, extra: true },
  ],
  solution: [
    ".cn-decline",
    "article a",
    "button:has-text('In mijn mandje')",
    "#laag a:has-text('Ik ga bestellen')",
    "main a.button",
    "a:has-text('Doorgaan zonder account')",
    see("#f-email"),
  ],
  routes: storefront({
    name: "De Schoone Stoep",
    locale: "nl-NL",
    currency: "EUR",
    paths: {
      list: "/assortiment",
      product: "/artikel/:id",
      cart: "/mandje",
      add: "/mandje/toevoegen",
      checkout: "/bestellen/gegevens",
    },
    words: { cart: "Mandje" },
    head: `${script("htmx.org/dist/htmx.min.js")}<script>var klaroConfig = { lang: "nl", services: [{ name: "statistiek", purposes: ["analytics"] }] };</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    css: "#laag:not(:empty){position:fixed;inset:0;background:#0007;display:grid;place-items:center;z-index:20}#laag>div{background:#fff;padding:28px}",
    buy: (product) =>
      `<p>Voor 22:00 besteld, morgen in huis</p><button hx-post="/mandje/toevoegen" hx-vals='{"id":"${product.id}"}' hx-target="#laag">+ In mijn mandje</button>`,
    added: (site) =>
      `<div><h2>Het zit in je mandje</h2>${site.lines()}<h3>Handig voor erbij</h3><p>Groene zeep € 3,50 <button hx-post="/mandje/toevoegen" hx-vals='{"id":"zeep"}' hx-target="#laag">Toevoegen</button></p><button onclick="laag.innerHTML=''">Verder winkelen</button> <a href="/mandje">Ik ga bestellen</a></div><span id="count" hx-swap-oob="true">${site.shop.count}</span>`,
    end: () =>
      `<div id="laag"></div><script>document.addEventListener("click", (event) => { if (event.target.closest(".klaro .cm-btn")) fetch("/_answered/cookies"); }, true);</script>`,
    cart: (site) => `${site.lines()}<a class="button" href="/bestellen">Verder naar bestellen</a>`,
    routes: (site) => ({
      "GET /bestellen": () =>
        site.view(
          "Inloggen",
          `<div class="grid"><form method="post" action="/inloggen"><h2>Bestaande klant</h2><p><input name="login" type="email" placeholder="E-mailadres"></p><p><input type="password" name="wachtwoord" placeholder="Wachtwoord"></p><button>Inloggen</button></form><div><h2>Nieuw bij ons?</h2><a href="/bestellen/gegevens">Doorgaan zonder account</a></div></div>`,
        ),
      "POST /inloggen": () => site.shop.sent("sign-in", redirect("/bestellen")),
    }),
  }),
};
