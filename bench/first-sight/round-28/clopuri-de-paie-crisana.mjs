import { catalog, picture, redirect, script, see, storefront, stylesheet, wait } from "../kit";

export default {
  expected: "works",
  products: catalog({
    "clop-panglica": ["Clop de paie cu panglică", 85],
    "palarie-gradina": ["Pălărie de grădină", 110],
  }),
  routes: storefront({
    name: "Atelierul de Paie",
    locale: "ro-RO",
    currency: "RON",
    paths: { list: "/palarii", cart: "/cos", checkout: "/finalizare" },
    head: stylesheet("flowbite/dist/flowbite.min.css"),
    css: "main button{background:#1c64f2!important;color:#fff!important;padding:10px 18px!important}",
    cartLink: (s) =>
      `<button id="mini" type="button" data-drawer-target="cos" data-drawer-show="cos" data-drawer-placement="right" aria-controls="cos">Coș (${s.shop.count})</button>`,
    card: (p, s) =>
      `<div class="p-4 border rounded-lg"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)}</p><a href="${s.link(p)}">Vezi detalii</a></div>`,
    added: (s) => redirect(s.link(s.shop.lines.at(-1))),
    end: (s) =>
      `<div id="cos" class="fixed top-0 right-0 z-40 h-screen p-4 overflow-y-auto transition-transform translate-x-full bg-white w-80" tabindex="-1"><button data-drawer-hide="cos" aria-label="Închide">✕</button><h5>Coșul meu</h5>${s.shop.count ? `${s.lines()}<a class="block p-4 text-white bg-blue-700" href="/finalizare">Finalizează comanda</a>` : s.words.empty}</div>${script("flowbite/dist/flowbite.min.js")}`,
  }),
  solution: [
    "text=Vezi detalii",
    "#buy button",
    see("text=Coș (1)"),
    wait(600),
    "#mini",
    "text=Finalizează comanda",
    see("#f-email"),
  ],
};
