import { catalog, optionTags, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { perinteinen: ["Perinteinen pulikka", 17.9], pitka: ["Pitkä pulikka", 22.9], lasten: ["Lasten pulikka", 12.9] },
    { options: { puulaji: ["Koivu", "Kataja", "Visakoivu"] }, soldOut: ["Koivu"] },
  ),
  solution: [
    "article a",
    "text=Ei kiitos",
    ".choices",
    ".choices__item--choice:has-text('Kataja')",
    "#buy button",
    "text=Siirry kassalle",
  ],
  routes: storefront({
    name: "Pielisen Puu",
    locale: "fi-FI",
    currency: "EUR",
    paths: { product: "/tuote/:id", cart: "/ostoskori", checkout: "/kassa" },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js") +
      script("micromodal/dist/micromodal.min.js"),
    css: "#kirje{display:none}#kirje.is-open{display:block}.overlay{position:fixed;inset:0;background:#0008;display:grid;place-items:center;z-index:9}.overlay>div{background:#fff;padding:32px}",
    buy: (p, s) =>
      `${s.addForm(p, `<select id="puu" name="puulaji" aria-label="Puulaji"><option value="">Valitse puulaji</option>${optionTags(p.options.puulaji, p.soldOut)}</select><button>Lisää ostoskoriin</button>`)}<div id="kirje" aria-hidden="true"><div class="overlay" tabindex="-1"><div role="dialog" aria-modal="true"><h2>Saat 10 % alennuksen</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Sähköposti" required><button>Tilaa</button></form><button data-micromodal-close>Ei kiitos</button></div></div></div><script>new Choices("#puu",{searchEnabled:false,shouldSort:false,itemSelectText:""});if(!sessionStorage.kirje)setTimeout(function(){sessionStorage.kirje=1;MicroModal.show("kirje")},1200)</script>`,
  }),
};
