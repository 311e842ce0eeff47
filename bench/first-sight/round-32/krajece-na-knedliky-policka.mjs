import { catalog, each, optionTags, redirect, script, storefront, stylesheet } from "../kit/index.ts";

const steps = "<ol class='grid'><li>Košík</li><li>Doprava a platba</li><li>Informace o vás</li></ol>";

export default {
  expected: "works",
  products: catalog(
    { strunovy: ["Strunový kráječ", 229], harfa: ["Kráječ harfa", 349], siroky: ["Kráječ široký", 399] },
    { options: { barva: ["Bílá", "Červená"] } },
  ),
  solution: [
    "article a",
    ".ts-control",
    ".ts-dropdown .option:has-text('Bílá')",
    "#buy button",
    "#continue-order-button",
    "text=Balíkovna",
    "text=Převodem",
    "#orderFormButton",
  ],
  routes: storefront({
    name: "Knedlíkárna",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      product: "/zbozi/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head:
      stylesheet("tom-select/dist/css/tom-select.default.min.css") +
      script("tom-select/dist/js/tom-select.complete.min.js"),
    buy: (p, s) =>
      `${s.addForm(p, `<label for="barva">Barva</label><select id="barva" name="barva"><option value="">Zvolte variantu</option>${optionTags(p.options.barva)}</select><p>Skladem (&gt;5 ks)</p><button>Do košíku</button>`)}<script>new TomSelect("#barva",{controlInput:null})</script>`,
    cart: (s) =>
      `${steps}${s.lines()}<a href="/">Zpět do obchodu</a> <a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava a platba",
          `${steps}<form method="post"><h2>Zvolte způsob dopravy</h2>${each(["Balíkovna", "PPL"], (v) => `<p><label><input type="radio" name="shippingId" value="${v}" required> ${v}</label></p>`)}<h2>Zvolte způsob platby</h2>${each(["Převodem", "Dobírkou"], (v) => `<p><label><input type="radio" name="billingId" value="${v}" required> ${v}</label></p>`)}${s.lines()}<button id="orderFormButton">Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
