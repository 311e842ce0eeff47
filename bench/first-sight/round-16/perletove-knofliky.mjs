// A Shoptet-like theme with Tom Select, a minimum of ten pieces and three order steps.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 10,
  solution: [
    ".p a.name",
    ".ts-control",
    ".ts-dropdown [data-value='15 mm']",
    ".add-to-cart-button",
    "#continue-order-button",
    "#orderFormButton",
    see("[name=billFullName]"),
  ],
  products: catalog(
    { "knoflik-bily": ["Perleťový knoflík bílý", 14], "knoflik-kourovy": ["Perleťový knoflík kouřový", 17] },
    { options: { prumer: ["11 mm", "15 mm"] } },
  ),
  routes: storefront({
    name: "Knoflíkárna Žirovnice",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/knofliky/",
      product: "/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head:
      stylesheet("tom-select/dist/css/tom-select.default.min.css") +
      script("tom-select/dist/js/tom-select.complete.min.js"),
    card: (p, s) =>
      `<div class="p" data-micro="product">${picture(p)}<a class="name" href="${s.link(p)}">${p.name}</a><div class="availability">Skladem</div><strong>${s.price(p.price)} / ks</strong> <a class="btn" href="${s.link(p)}">Detail</a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="prumer">Průměr</label><select id="prumer" name="prumer" required><option value="">Zvolte variantu</option>${optionTags(p.options.prumer)}</select><p><input type="number" class="amount" name="quantity" value="10" min="10" aria-label="Množství"> ks (min. 10)</p><button class="btn-conversion add-to-cart-button">Přidat do košíku</button>`)}<script>new TomSelect('#prumer',{controlInput:null})</script>`,
    cart: (s) =>
      `<ol class="cart-header"><li>Nákupní košík</li><li>Doprava &amp; platba</li><li>Informace o vás</li></ol>${s.lines()}<a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    checkout: () =>
      `<form id="order-form" method="post"><h4>Osobní údaje</h4>${inputs("labelled", { billFullName: "Jméno a příjmení", email: "E-mail", billStreet: "Ulice a číslo popisné", billZip: "PSČ" })}<button>Objednat s povinností platby</button></form>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava & platba",
          '<form action="/objednavka/krok-2/"><h4>Zvolte způsob dopravy</h4><label><input type="radio" name="shippingId" value="4" checked> Česká pošta 89 Kč</label> <label><input type="radio" name="shippingId" value="7"> PPL 119 Kč</label><h4>Zvolte způsob platby</h4><label><input type="radio" name="billingId" value="2" checked> Převodem</label><p><button id="orderFormButton">Pokračovat</button></p></form>',
        ),
    }),
  }),
};
