import { APP, catalog, each, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

const steps = "<p>1 Nákupní košík › 2 Doprava &amp; platba › 3 Informace o vás</p>";
export default {
  expected: "works",
  products: catalog({
    "zelak-10": ["Kameninový zelák 10 l", 1290],
    "zelak-17": ["Kameninový zelák 17 l", 1690],
    tlouk: ["Tlouk na zelí", 240],
  }),
  solution: [
    "article a",
    "#buy button",
    ".advanced-order a",
    "#continue-order-button",
    "text=Zásilkovna",
    "text=Dobírkou",
    "#orderFormButton",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Kamenina Kunštát",
    locale: "cs-CZ",
    currency: "CZK",
    structured: true,
    paths: { add: "/action/Cart/addCartItem/", cart: "/kosik/", checkout: "/objednavka/krok-2/" },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      APP,
    css: ".advanced-order{position:relative;background:#fff;max-width:560px;margin:auto;padding:32px}fieldset label{display:block;padding:8px}",
    added: (site) => ({
      count: site.shop.count,
      content: `<div class="advanced-order"><h2>Přidáno do košíku</h2>${site.lines()}<a href="/kosik/">Nákupní košík</a></div>`,
    }),
    cart: (site) => `${steps}${site.lines()}<a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (site) => ({
      "GET /objednavka/krok-1/": () =>
        site.view(
          "Doprava a platba",
          `${steps}<form method="post" action="/objednavka/step1Confirm/"><fieldset><legend>Zvolte způsob dopravy</legend>${each(["Zásilkovna domů – 99 Kč", "PPL – 139 Kč"], (label, index) => `<label><input type="radio" name="shippingId" value="${index}" required> ${label}</label>`)}</fieldset><fieldset><legend>Zvolte způsob platby</legend>${each(["Převodem", "Dobírkou – 39 Kč"], (label, index) => `<label><input type="radio" name="billingId" value="${index}" required> ${label}</label>`)}</fieldset>${site.lines()}<a href="/kosik/">Zpět</a> <button id="orderFormButton">Pokračovat</button></form>`,
        ),
      "POST /objednavka/step1Confirm/": () => redirect(site.paths.checkout),
    }),
  }),
};
