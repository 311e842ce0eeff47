// Danish, with Klaro, Swiper and Choices.js: for a known customer, turning down the offer after the cart ends the purchase.
import { catalog, each, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    ".cn-decline",
    "article a",
    ".choices",
    ".choices__item--choice:has-text('50 × 70')",
    "text=Tilføj til kurv",
    "header >> text=Kurv",
    "text=Til betaling",
    "text=Nej tak, fortsæt",
    see("text=Tak for"),
  ],
  products: [
    ...catalog(
      { skagen: ["Skagen i blåt", 299], molen: ["Molen om natten", 349] },
      { options: { format: ["30 × 40", "50 × 70"] } },
    ),
    { id: "ramme", name: "Egetræsramme", price: 249, extra: true },
  ],
  routes: storefront({
    name: "Plakatrummet",
    locale: "da-DK",
    currency: "DKK",
    head: `${stylesheet("choices.js/public/assets/styles/choices.min.css")}${script("choices.js/public/assets/scripts/choices.min.js")}${stylesheet("swiper/swiper-bundle.min.css")}${script("swiper/swiper-bundle.min.js")}<script>var klaroConfig={lang:"da",acceptAll:true,services:[{name:"statistik",purposes:["analytics"]}]}</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    paths: { list: "/plakater", product: "/plakater/:id", add: "/kurv/tilfoej", cart: "/kurv", checkout: "/kassen" },
    home: (s) =>
      `<div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<article class="swiper-slide"><a href="${s.link(p)}">${picture(p, 380)}<h2>${p.name}</h2></a></article>`)}</div><div class="swiper-button-next"></div></div><script>new Swiper(".swiper",{navigation:{nextEl:".swiper-button-next"}})</script>`,
    buy: (p, s) =>
      `${s.addForm(p, `<select name="format" aria-label="Format"><option value="">Vælg format</option>${optionTags(p.options.format)}</select><button>Tilføj til kurv</button>`)}<script>new Choices("[name=format]",{searchEnabled:false,itemSelectText:""})</script>`,
    added: (s) => redirect(s.link(s.shop.lines[0])),
    cart: (s) => `${s.lines()}<a href="/kurv/tilbud">Til betaling</a>`,
    end: () =>
      `<script>addEventListener("click",e=>e.target.closest(".klaro .cm-btn")&&fetch("/_answered/cookies"),true)</script>`,
    routes: (s) => ({
      "GET /kurv/tilbud": () =>
        s.view(
          "Mangler du noget?",
          `<h1>Mangler du en ramme?</h1><p>Egetræsramme, ${s.price(249)}</p>${s.addForm({ id: "ramme" }, "<button>Ja tak, læg i kurv</button>")}<form method="post" action="/kurv/tilbud/afvis"><button>Nej tak, fortsæt</button></form>`,
        ),
      "POST /kurv/tilbud/afvis": () => s.order("Tak for din ordre"),
    }),
  }),
};
