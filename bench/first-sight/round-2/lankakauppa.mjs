// htmx in Finnish: each colour is a row with its own button, and the checkout's form loads under the cart's lines.
import { catalog, each, pause, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "button:text('Koriin')", see("text=Lisätty"), "#kori", see("[name=street]")],
  products: catalog(
    { sukkalanka: ["Sukkalanka 100 g", 8.9], merino: ["Merino DK 50 g", 7.5] },
    { options: { vari: ["Puolukka", "Sammal", "Usva"] }, soldOut: ["Puolukka"] },
  ),
  routes: storefront({
    name: "Lankakauppa Kerä",
    locale: "fi-FI",
    currency: "EUR",
    head: script("htmx.org/dist/htmx.min.js") + stylesheet("@picocss/pico/css/pico.min.css"),
    paths: { list: "/langat", product: "/tuote/:id", add: "/kori/lisaa", cart: "/kori", checkout: "/kori/tiedot" },
    cartLink: (s) => `<a id="kori" href="/kori">Kori <b id="n">${s.shop.count}</b></a>`,
    buy: (p) =>
      `<table><tr><th>Väri<th>Saatavuus<th></tr>${each(p.options.vari, (v) => `<tr><td>${v}<td>${p.soldOut.includes(v) ? "Loppu<td><button disabled>Tulossa</button>" : `Varastossa<td><button hx-post="/kori/lisaa" hx-vals='{"id":"${p.id}","vari":"${v}"}'>Koriin</button>`}`)}</table>`,
    added: (s) => `Lisätty ✓<b id="n" hx-swap-oob="true">${s.shop.count}</b>`,
    cart: (s) =>
      `${s.lines()}<div hx-get="/kori/tiedot" hx-trigger="load" aria-busy="true" hx-swap="outerHTML">Ladataan kassaa…</div>`,
    routes: (s) => ({
      "GET /kori/tiedot": () =>
        pause(900).then(() =>
          s.shop.checkout(
            `<form method="post" action="/kori/tiedot"><h2>Tilaajan tiedot</h2>${s.fields()}<button>Maksa tilaus</button></form>`,
          ),
        ),
    }),
  }),
};
