import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ kulata: ["Ošatka kulatá", 390], ovalna: ["Ošatka oválná", 440], rohoz: ["Rohož", 690] }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    ".mfp-content a.btn",
    "main a.next-step",
    "text=Zásilkovna",
    "text=Převodem",
    "#step button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Ošatky z orobince",
    locale: "cs",
    currency: "CZK",
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    paths: { cart: "/kosik/", checkout: "/objednavka/krok-2/" },
    css: ".advanced-order{background:#fff;max-width:600px;margin:auto;padding:30px;position:relative}fieldset label{display:block}",
    added: (s) =>
      `<div class="advanced-order"><h2>Přidáno do košíku</h2>${s.lines()}<a class="btn" href="/kosik/">Pokračovat do košíku</a></div>`,
    end: () =>
      `<script>$("#buy").on("submit",function(e){e.preventDefault();$.post(this.action,$(this).serialize(),function(html){$.magnificPopup.open({items:{src:html,type:"inline"},tClose:"Zavřít"})})})</script>`,
    cart: (s) =>
      `<p>1 Nákupní košík › 2 Doprava &amp; platba › 3 Informace o vás</p>${s.lines()}<a href="/">Zpět do obchodu</a> <a class="next-step" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava & platba",
          `<h1>Doprava &amp; platba</h1><form id="step" method="post"><fieldset><legend>Zvolte způsob dopravy</legend><label><input type="radio" name="shippingId" value="1" required> Zásilkovna 79 Kč</label><label><input type="radio" name="shippingId" value="2"> PPL 119 Kč</label></fieldset><fieldset><legend>Zvolte způsob platby</legend><label><input type="radio" name="billingId" value="1" required> Převodem</label><label><input type="radio" name="billingId" value="2"> Dobírkou 39 Kč</label></fieldset>${s.lines()}<button>Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
