// Shoptet-like: a Swiper carousel, and a delivery and payment step before the address.
import { catalog, each, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".swiper-slide a",
    ".add-to-cart-button",
    "#colorbox a",
    "#continue-order-button",
    "text=Osobní odběr",
    "text=Převodem",
    "#orderFormButton",
    see("[name=billZip]"),
  ],
  products: catalog({
    "struhadlo-ctyrhranne": ["Struhadlo čtyřhranné", 289],
    "struhadlo-na-zeli": ["Kruhadlo na zelí", 649],
    "struhadlo-muskat": ["Struhadlo na muškát", 99],
  }),
  routes: storefront({
    name: "Struhadla Morava",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/kuchyne/",
      product: "/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head: stylesheet("swiper/swiper-bundle.min.css") + script("swiper/swiper-bundle.min.js"),
    css: "#colorbox{position:fixed;top:25%;left:35%;padding:40px;background:#fff;box-shadow:0 0 0 100vw #0007}",
    home: (s) =>
      `<h1>Nejprodávanější</h1><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide" data-micro="product"><a href="${s.link(p)}">${picture(p, 300)}<br>${p.name}</a><p>Skladem, ${s.price(p.price)}</p></div>`)}</div><div class="swiper-button-next"></div></div><script>new Swiper('.swiper',{slidesPerView:2,navigation:{nextEl:'.swiper-button-next'}})</script>`,
    added: () => ({ code: 200 }),
    buy: (p, s) =>
      `${s.addForm(p, `<input class="amount" type="number" name="quantity" value="1" aria-label="Množství"><button class="btn-conversion add-to-cart-button">Do košíku</button>`)}<div id="colorbox" role="dialog" hidden><h2>Přidáno do košíku</h2><button onclick="colorbox.hidden=true">Zpět do obchodu</button> <a href="/kosik/">Přejít do košíku</a></div><script>buy.onsubmit=async e=>{e.preventDefault();colorbox.hidden=!(await fetch(buy.action,{method:'POST',body:new FormData(buy)})).ok}</script>`,
    cart: (s) =>
      `<ol><li>Nákupní košík<li>Doprava &amp; platba<li>Informace o vás</ol>${s.lines()}<a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava & platba",
          `<form id="order-form" method="post"><h4>Zvolte způsob dopravy</h4>${each(["Osobní odběr", "PPL na adresu"], (d) => `<p><label><input type="radio" name="shippingId" value="${d}" required> ${d}</label></p>`)}<h4>Zvolte způsob platby</h4>${each(["Převodem", "Dobírkou"], (d) => `<p><label><input type="radio" name="billingId" value="${d}" required> ${d}</label></p>`)}${s.lines()}<button id="orderFormButton">Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
    checkout: () =>
      `<form method="post"><h1>Osobní údaje</h1>${inputs("labelled", { billFullName: "Jméno a příjmení", email: "E-mail", billStreet: "Ulice a č. p.", billZip: "PSČ" })}<button>Objednat s povinností platby</button></form>`,
  }),
};
