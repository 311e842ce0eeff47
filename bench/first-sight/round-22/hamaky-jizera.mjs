// A Shoptet-like theme: a Slim Select colour, then delivery and payment choices before the buyer's details.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.name",
    ".ss-main",
    ".ss-option:has-text('Mechová')",
    ".add-to-cart-button",
    "#continue-order-button",
    "#orderFormButton",
    see("[name=billFullName]"),
  ],
  products: catalog(
    { "hamaka-solo": ["Hamaka Sólo", 1290], "hamaka-s-moskytierou": ["Hamaka s moskytiérou", 1890] },
    { options: { barva: ["Mechová", "Cihlová"] } },
  ),
  routes: storefront({
    name: "Hamaky Jizera",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/hamaky/",
      product: "/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head: stylesheet("slim-select/dist/slimselect.css") + script("slim-select/dist/slimselect.min.js"),
    cartLink: (s) =>
      `<a class="cart-count" data-testid="headerCart" href="/kosik/"><span class="sr-only">Nákupní košík</span>${s.shop.count ? s.price(s.shop.total) : "Prázdný košík"}</a>`,
    card: (p, s) =>
      `<div class="p" data-micro="product">${picture(p)}<a class="name" href="${s.link(p)}">${p.name}</a><div class="availability">Skladem (&gt;5 ks)</div><strong>${s.price(p.price)}</strong> <a href="${s.link(p)}">Detail</a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<table class="detail-parameters"><tr><th>Barva</th><td width="240"><select id="parameter-id-4" name="barva"><option value="" data-placeholder="true">Zvolte variantu</option>${optionTags(p.options.barva)}</select></td></tr></table><button class="btn-conversion add-to-cart-button">Přidat do košíku</button>`)}<script>new SlimSelect({select:"#parameter-id-4",settings:{showSearch:false}})</script>`,
    cart: (s) =>
      `<ol class="cart-header"><li><b>Nákupní košík</b></li><li>Doprava &amp; platba</li><li>Informace o vás</li></ol>${s.lines()}<a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    checkout: (s) =>
      `<form method="post"><h4>Osobní údaje</h4>${inputs("labelled", { billFullName: "Jméno a příjmení", email: "E-mail", billStreet: "Ulice a číslo popisné", billZip: "PSČ" })}${s.lines()}<button>Objednat s povinností platby</button></form>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.shop.count
          ? s.shop.checkout(
              s.view(
                "Doprava & platba",
                `<form method="post"><h4>Zvolte způsob dopravy</h4><label><input type="radio" name="shippingId" value="1" checked> PPL 99 Kč</label> <label><input type="radio" name="shippingId" value="2"> Osobní odběr ZDARMA</label><h4>Zvolte způsob platby</h4><label><input type="radio" name="billingId" value="1" checked> Převodem</label> <label><input type="radio" name="billingId" value="2"> Dobírkou</label>${s.lines()}<button id="orderFormButton">Pokračovat</button></form>`,
              ),
            )
          : redirect("/kosik/"),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
