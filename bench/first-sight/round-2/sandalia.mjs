// UIkit in Greek: the menu is off canvas at every width, sizes are a subnav, and the guest form is the second tab.
import { catalog, each, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[uk-navbar-toggle-icon]",
    "text=Γυναικεία",
    "article a",
    "a:text-is('38')",
    "text=ΑΓΟΡΑ",
    "text=Ολοκλήρωση αγοράς",
    "text=Αγορά ως επισκέπτης",
    see("[name=street]"),
  ],
  products: catalog(
    { naxos: ["Σανδάλι Νάξος", 49], ydra: ["Σανδάλι Ύδρα", 55] },
    { options: { noumero: ["37", "38", "39"] }, soldOut: ["37"] },
  ),
  routes: storefront({
    name: "Σανδάλια Πλάκας",
    locale: "el-GR",
    currency: "EUR",
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    structured: true,
    paths: { list: "/gynaikeia", product: "/gynaikeia/:id", cart: "/kalathi", checkout: "/tameio" },
    words: { checkout: "Ολοκλήρωση αγοράς" },
    header: (s) =>
      `<header><a href="#menu" uk-toggle uk-navbar-toggle-icon aria-label="Μενού"></a><a class="uk-logo" href="/">Σανδάλια Πλάκας</a><a href="/kalathi">Καλάθι <span class="uk-badge">${s.shop.count}</span></a></header><div id="menu" uk-offcanvas="overlay:true"><div class="uk-offcanvas-bar"><ul class="uk-nav"><li><a href="/gynaikeia">Γυναικεία</a><li><a href="/info/about">Το εργαστήριο</a></ul></div></div>`,
    home: () => `<div class="uk-section uk-section-muted uk-text-center"><h1>Χειροποίητα, από δέρμα</h1></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `Νούμερο<ul class="uk-subnav uk-subnav-pill">${each(p.options.noumero, (v) => `<li class="${p.soldOut.includes(v) ? "uk-disabled" : ""}"><a href="#" onclick="buy.noumero.value='${v}';buy.querySelector('.uk-active')?.classList.remove('uk-active');this.parentNode.className='uk-active';return false">${v}</a>`)}</ul><input type="hidden" name="noumero"><button class="uk-button uk-button-secondary">ΑΓΟΡΑ</button>`,
        `onsubmit="if(!this.noumero.value){UIkit.notification('Επιλέξτε νούμερο');return false}"`,
      ),
    checkout: (s) =>
      `<h1>Ταμείο</h1><ul uk-tab><li><a href="#">Σύνδεση</a><li><a href="#">Αγορά ως επισκέπτης</a></ul><div class="uk-switcher"><div><input placeholder="Email"><input type="password" placeholder="Κωδικός"><button>Είσοδος</button></div><form method="post">${s.fields()}<button>Αποστολή παραγγελίας</button></form></div>${s.lines()}`,
  }),
};
