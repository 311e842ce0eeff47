// Finnish, with Unpoly and Tom Select: the front page is a magazine, and the till is one page with the cart.
import { catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Tutustu mallistoon",
    "main .grid a",
    ".ts-control",
    ".option:has-text('39–41')",
    "#buy > button",
    see("[name=postcode]"),
  ],
  products: catalog(
    { kaamos: ["Kaamos-villasukat", 29.9], ruska: ["Ruska-saapassukat", 34.9] },
    { options: { koko: ["36–38", "39–41"] } },
  ),
  routes: storefront({
    name: "Villasukka",
    locale: "fi-FI",
    currency: "EUR",
    head:
      script("unpoly/unpoly.min.js") +
      stylesheet("unpoly/unpoly.min.css") +
      script("tom-select/dist/js/tom-select.complete.min.js") +
      stylesheet("tom-select/dist/css/tom-select.css") +
      `<script>up.compiler("select",e=>{new TomSelect(e,{controlInput:null})})</script>`,
    paths: { list: "/mallisto", product: "/tuote/:id", add: "/kori/lisaa", cart: "/kori", checkout: "/kassa" },
    home: () =>
      `<h1>Lämpöä Kainuusta</h1><h2><a href="/info/about">Näin huollat villaa</a></h2><p>Tuuleta usein, pese harvoin.</p><a href="/mallisto" up-follow>Tutustu mallistoon</a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="koko">Koko</label><select id="koko" name="koko"><option value="">Valitse koko</option>${optionTags(p.options.koko)}</select><button>Lisää koriin</button>`,
        `up-submit up-target="body" up-fail-target="body"`,
      ),
    checkout: (s) =>
      `<h1>Kassa</h1><h2>1. Ostoskori</h2>${s.lines()}<h2>2. Yhteystiedot</h2><form method="post">${s.fields("wrapped")}<h2>3. Maksutapa</h2><label><input type="radio" checked> Verkkopankki</label><button>Maksa tilaus</button></form>`,
    routes: (s) => ({ "GET /kori": () => (s.shop.count ? redirect("/kassa") : s.cartPage()) }),
  }),
};
