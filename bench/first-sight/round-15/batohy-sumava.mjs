// A Shoptet-like shop with Slim Select and a delivery choice before the address.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a.name",
    (tab) => tab.waitForLoadState(),
    ".ss-main",
    ".ss-option:has-text('35 l')",
    ".add-to-cart-button",
    "#continue-order-button",
    "label:has-text('Balík')",
    "#orderFormButton",
    see("[name=billZip]"),
  ],
  products: catalog(
    { "batoh-boubin": ["Batoh Boubín", 1890], "batoh-roklan": ["Batoh Roklan", 2390] },
    { options: { objem: ["25 l", "35 l"] } },
  ),
  routes: storefront({
    name: "Batohy Šumava",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/batohy/",
      product: "/turistika/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head: stylesheet("slim-select/dist/slimselect.css") + script("slim-select/dist/slimselect.min.js"),
    card: (p, s) =>
      `<div class="p" data-micro="product">${picture(p)}<a class="name" href="${s.link(p)}"><span data-micro="name">${p.name}</span></a><div class="availability">Skladem</div><strong>${s.price(p.price)}</strong></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<table class="detail-parameters"><tr><th>Objem</th><td style="width:220px"><select id="objem" name="objem"><option value="" data-placeholder="true">Zvolte variantu</option>${optionTags(p.options.objem)}</select></td></tr></table><button class="btn-conversion add-to-cart-button" data-testid="buttonAddToCart">Přidat do košíku</button>`)}<script>new SlimSelect({select:'#objem',settings:{showSearch:false}})</script>`,
    cart: (s) =>
      `<ol class="cart-header"><li>Nákupní košík</li><li>Doprava &amp; platba</li><li>Informace o vás</li></ol>${s.lines()}<a id="continue-order-button" class="next-step-forward" href="/objednavka/krok-1/">Pokračovat</a>`,
    checkout: (s) =>
      `<form id="order-form" method="post"><h4>Osobní údaje</h4>${inputs("labelled", { billFullName: "Jméno a příjmení", email: "E-mail", billStreet: "Ulice a číslo", billZip: "PSČ" })}${s.lines()}<button>Objednat s povinností platby</button></form>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.shop.count
          ? s.shop.checkout(
              s.view(
                "Doprava & platba",
                `<form method="post"><h4>Zvolte způsob dopravy</h4><label><input type="radio" name="shippingId" value="4" checked> Balík na adresu 99 Kč</label><br><label><input type="radio" name="shippingId" value="7"> Osobní odběr</label><h4>Zvolte způsob platby</h4><label><input type="radio" name="billingId" value="1" checked> Převodem</label>${s.lines()}<button id="orderFormButton">Pokračovat</button></form>`,
              ),
            )
          : redirect("/kosik/"),
      "POST /objednavka/krok-1/": () => redirect("/objednavka/krok-2/"),
    }),
  }),
};
