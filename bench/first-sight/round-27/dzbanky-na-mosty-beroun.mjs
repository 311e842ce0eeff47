import { APP, catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ litr: ["Džbánek 1 l", 490], pul: ["Džbánek 0,5 l", 340], korbel: ["Korbel s víčkem", 620] }),
  solution: [
    "article h3",
    "#buy button",
    "#pridano a",
    "#continue-order-button",
    "input[value=ppl]",
    "input[value=prevod]",
    "#dal",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Berounské džbánky",
    locale: "cs-CZ",
    currency: "CZK",
    head: script("micromodal/dist/micromodal.min.js") + APP,
    paths: { cart: "/kosik/", checkout: "/objednavka/krok-2/" },
    css: ".modal{display:none}.modal.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0008}.modal>div{background:#fff;padding:32px}",
    added: (site) => site.shop.cart,
    end: () =>
      `<div class="modal" id="pridano" aria-hidden="true"><div role="dialog" aria-modal="true"><h2>Přidáno do košíku</h2><button data-micromodal-close>Zpět do obchodu</button> <a href="/kosik/">Přejít do košíku</a></div></div>`,
    cart: (site) =>
      `<p>1 Nákupní košík · 2 Doprava a platba · 3 Informace o vás</p>${site.lines()}<a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (site) => ({
      "GET /objednavka/krok-1/": () =>
        site.view(
          "Doprava a platba",
          `<h1>Doprava a platba</h1><form action="/objednavka/krok-2/"><fieldset><legend>Zvolte způsob dopravy</legend><label><input type="radio" name="doprava" value="ppl" required> PPL 99 Kč</label><br><label><input type="radio" name="doprava" value="osobne"> Osobní odběr zdarma</label></fieldset><fieldset><legend>Zvolte způsob platby</legend><label><input type="radio" name="platba" value="prevod" required> Převodem</label><br><label><input type="radio" name="platba" value="dobirka"> Dobírkou</label></fieldset>${site.lines()}<button id="dal">Pokračovat</button></form>`,
        ),
    }),
  }),
};
