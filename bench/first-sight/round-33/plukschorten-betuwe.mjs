import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "plukschort-canvas": ["Plukschort canvas", 39.95],
      "plukschort-kersen": ["Kersenschort met haak", 44.5],
      "plukschort-junior": ["Plukschort junior", 27.5],
    },
    { options: { maat: ["S/M", "L/XL"] } },
  ),
  solution: [
    "nav button",
    "text=Alle schorten",
    "article a",
    "label:has-text('L/XL')",
    "#buy button",
    "aside >> text=Afrekenen",
    see("#f-street"),
  ],
  routes: storefront({
    name: "De Betuwse Plukker",
    locale: "nl-NL",
    currency: "EUR",
    paths: { list: "/schorten", product: "/schorten/:id", checkout: "/afrekenen" },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none!important}.drawer{position:fixed;inset:0;background:#0005}.drawer aside{position:absolute;inset:0 0 0 auto;width:360px;padding:24px;background:#fff}nav ul{position:absolute;background:#fff;padding:24px;border:1px solid}",
    header: (s) =>
      `<header x-data><a href="/"><b>De Betuwse Plukker</b></a><nav x-data="{open:false}" @click.outside="open=false"><button @click="open=!open" :aria-expanded="open">Boomgaard ▾</button><ul x-cloak x-show="open"><li><a href="/schorten">Alle schorten</a></li><li><a href="/info/delivery">Bezorging</a></li></ul></nav><button aria-label="Winkelwagen openen" @click="$dispatch('toggle-cart')">🧺 ${s.shop.count}</button></header>`,
    home: () =>
      `<h1>Twee handen vrij in de boom</h1>${picture({ name: "Boomgaard" }, 400)}<p>Voor 17.00 uur besteld, morgen in huis.</p>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Maat: <b x-text="maat"></b></p>${each(p.options.maat, (v) => `<label style="border:1px solid;padding:10px;margin:4px"><input class="sr-only" type="radio" name="maat" x-model="maat" value="${v}" required>${v}</label>`)}<p><button>In winkelwagen</button></p>`,
        `x-data="{maat:''}"`,
      ),
    added: (s) => redirect(`/schorten/${s.shop.lines.at(-1).id}?toegevoegd=1`),
    end: (s) =>
      `<div class="drawer" x-cloak x-data="{open:location.search.includes('toegevoegd')}" x-show="open" x-transition.opacity @toggle-cart.window="open=true" @keydown.escape.window="open=false" @click.self="open=false"><aside role="dialog" aria-label="Mijn winkelwagen"><button @click="open=false" aria-label="Sluiten">×</button><h2>Mijn winkelwagen</h2>${s.shop.count ? `${s.lines()}<a href="/afrekenen">Afrekenen</a>` : s.words.empty}</aside></div>`,
  }),
};
