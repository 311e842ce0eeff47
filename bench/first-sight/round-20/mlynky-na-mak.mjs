// Unpoly and Tom Select: the cart opens as a layer, and shipping is chosen before any details.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.name",
    ".ts-control",
    ".ts-dropdown .option:has-text('Červená')",
    ".btn-conversion",
    "#continue-order-button",
    "[value=ppl]",
    "#orderFormButton",
    see("[name=billFullName]"),
  ],
  products: catalog(
    { "litinovy-mlynek": ["Litinový mlýnek na mák", 1190], "mlynek-na-orechy": ["Mlýnek na ořechy", 690] },
    { options: { barva: ["Červená", "Bílá"] } },
  ),
  routes: storefront({
    name: "Mlýnky Skuteč",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/mlynky/",
      product: "/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head: `${stylesheet("unpoly/unpoly.min.css")}${stylesheet("tom-select/dist/css/tom-select.css")}${script("unpoly/unpoly.min.js")}${script("tom-select/dist/js/tom-select.complete.min.js")}<script>up.compiler('select',e=>{new TomSelect(e,{controlInput:null})})</script>`,
    card: (p, s) =>
      `<div class="p" data-micro="product">${picture(p)}<a class="name" href="${s.link(p)}" up-follow>${p.name}</a><div class="availability">Skladem (&gt;5 ks)</div><strong>${s.price(p.price)}</strong></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="barva">Barva</label><select id="barva" name="barva" required><option value="">Zvolte variantu</option>${optionTags(p.options.barva)}</select><p><button class="btn-conversion">Do košíku</button></p>`,
        `up-submit up-layer="new drawer" up-size="large"`,
      ),
    cart: (s) => `${s.lines()}<a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    checkout: () =>
      `<h1>Informace o vás</h1><form method="post">${inputs("labelled", { billFullName: "Jméno a příjmení", email: "E-mail", billStreet: "Ulice a číslo popisné", billZip: "PSČ" })}<button>Objednat s povinností platby</button></form>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava",
          `<p>1 Košík › <b>2 Doprava</b> › 3 Informace o vás</p><form method="post"><h1>Zvolte způsob dopravy</h1><p><label><input type="radio" name="shippingId" value="osobne" checked> Osobní odběr ZDARMA</label><p><label><input type="radio" name="shippingId" value="ppl"> PPL 99 Kč</label></p>${s.lines()}<button id="orderFormButton">Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
