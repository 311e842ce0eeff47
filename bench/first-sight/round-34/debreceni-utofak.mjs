import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

/** Products are bought from a Magnific quick view, with a Nice Select box. */
export default {
  expected: "works",
  products: catalog(
    { huszar: ["Huszár ütőfa", 8900], sziv: ["Szív ütőfa", 6400] },
    { options: { fa: ["Körtefa", "Diófa"] } },
  ),
  solution: [
    ".quickview",
    ".mfp-content .nice-select",
    ".mfp-content li[data-value='Diófa']",
    ".mfp-content #buy button",
    "main a.btn",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Debreceni Ütőfák",
    locale: "hu",
    currency: "HUF",
    paths: { cart: "/kosar", checkout: "/penztar" },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      stylesheet("nice-select2/dist/css/nice-select2.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      script("nice-select2/dist/js/nice-select2.js"),
    css: ".quick{position:relative;background:#fff;max-width:520px;margin:auto;padding:32px 32px 100px}.quick form{display:flex;gap:16px}",
    card: (p, s) =>
      `<article>${picture(p)}<h3>${p.name}</h3><p>${s.price(p.price)}</p><button class="quickview" data-mfp-src="/gyorsnezet/${p.id}">Megnézem</button></article>`,
    end: () =>
      `<script>$(".quickview").magnificPopup({type:"ajax",tClose:"Bezárás",callbacks:{ajaxContentAdded:function(){NiceSelect.bind(document.getElementById("fa"),{placeholder:"Válasszon fát"})}}})</script>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="fa" aria-label="Fafajta">${optionTags(p.options.fa)}</select><button>Kosárba</button>`,
      ),
    routes: (s) => ({
      "GET /gyorsnezet/:id": ({ product: p }) =>
        `<div class="quick">${picture(p)}<h2>${p.name}</h2><p>${s.price(p.price)}</p>${s.addForm(p, `<select id="fa" name="fa"><option value="">Válasszon fát</option>${optionTags(p.options.fa)}</select><button>Kosárba teszem</button>`)}</div>`,
    }),
  }),
};
