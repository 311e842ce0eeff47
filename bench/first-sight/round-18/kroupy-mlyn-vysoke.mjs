// Shoptet-like: an Osano cookie bar, and delivery choices with the address on one page.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["a.name", ".add-to-cart-button", "#continue-order-button", see("[name=billZip]")],
  products: catalog({ "jecne-kroupy": ["Ječné kroupy 1 kg", 59], "spaldova-mouka": ["Špaldová mouka 1 kg", 74] }),
  routes: storefront({
    name: "Mlýn Vysoké",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/obiloviny/",
      product: "/obiloviny/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-1/",
    },
    head: script("cookieconsent/build/cookieconsent.min.js") + stylesheet("cookieconsent/build/cookieconsent.min.css"),
    cartLink: (s) =>
      `<a href="/kosik/" class="cart-count" data-testid="headerCart">${s.shop.count ? s.price(s.shop.total) : "Prázdný košík"}</a>`,
    card: (p, s) =>
      `<div class="p" data-micro="product">${picture(p)}<a class="name" href="${s.link(p)}">${p.name}</a><div class="availability">Skladem (&gt;5 ks)</div><strong class="price-final">${s.price(p.price)}</strong></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<span class="quantity"><input type="number" class="amount" name="quantity" value="1" aria-label="Množství"></span><button class="btn-conversion add-to-cart-button">Přidat do košíku</button>`,
      ),
    cart: (s) =>
      `<ol class="cart-header"><li>Nákupní košík</li><li>Doprava a údaje</li></ol>${s.lines()}<p>Nakupte ještě za 900 Kč a máte dopravu zdarma.</p><a href="/" class="next-step-back">Zpět do obchodu</a> <a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    checkout: () =>
      `<form id="order-form" method="post"><h4>Zvolte způsob dopravy</h4><label><input type="radio" name="shippingId" checked> Zásilkovna</label><label><input type="radio" name="shippingId"> PPL</label><h4>Osobní údaje</h4>${inputs("labelled", { billFullName: "Jméno a příjmení", email: "E-mail", billStreet: "Ulice", billZip: "PSČ" })}<button>Objednat s povinností platby</button></form>`,
    end: () =>
      `<script>cookieconsent.initialise({palette:{popup:{background:'#333'},button:{background:'#fc3'}},showLink:false,content:{message:'Tento web používá soubory cookie.',dismiss:'Rozumím'},onStatusChange:function(){fetch('/_answered/cookies')}})</script>`,
  }),
};
