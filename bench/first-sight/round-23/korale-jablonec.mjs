// A Shoptet-like shop: an a11y-dialog after the add, then delivery and payment methods before the address.
import { catalog, each, picture, redirect, script, see, storefront } from "../kit/index.ts";

const methods = (name, labels) =>
  each(
    labels,
    (text, i) =>
      `<div class="radio-wrapper"><input type="radio" id="${name}-${i}" name="${name}" value="${i}"${i ? "" : " checked"}><label for="${name}-${i}">${text}</label></div>`,
  );

export default {
  expected: "works",
  solution: [
    ".p a",
    ".add-to-cart-button",
    "#advanced-order a",
    "#continue-order-button",
    see("#order-form"),
    "#orderFormButton",
    see("[name=street]"),
  ],
  products: catalog({
    "nahrdelnik-mackany": ["Náhrdelník z mačkaných perlí", 490],
    "naramek-rokajl": ["Náramek z rokajlu", 240],
  }),
  routes: storefront({
    name: "Korále Jablonec",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/bizuterie/",
      product: "/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: "#advanced-order{position:fixed;inset:0;display:grid;place-items:center;background:#0007}#advanced-order[aria-hidden=true]{display:none}#advanced-order>div{background:#fff;padding:40px}",
    card: (p, s) =>
      `<div class="p" data-micro="product"><a class="image" href="${s.link(p)}">${picture(p)}</a><a class="name" href="${s.link(p)}">${p.name}</a><div>Skladem (&gt;5 ks)</div><strong>${p.price} Kč</strong></div>`,
    buy: (p, s) =>
      `${s.addForm(p, '<input type="number" name="quantity" value="1" min="1" aria-label="Množství"> <button class="btn-conversion add-to-cart-button">Přidat do košíku</button>')}<div id="advanced-order" aria-hidden="true" aria-label="Přidáno do košíku"><div role="document"><h2>Přidáno do košíku</h2><button data-a11y-dialog-hide>Zpět do obchodu</button> <a href="/kosik/">Nákupní košík</a></div></div><script>const okno=new A11yDialog(document.getElementById('advanced-order'));buy.onsubmit=async e=>{e.preventDefault();if((await fetch(buy.action,{method:'POST',body:new FormData(buy)})).ok)okno.show()}</script>`,
    added: () => ({ code: 200 }),
    cart: (s) =>
      `${s.lines()}<a id="continue-order-button" class="next-step-forward" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava & platba",
          `<form id="order-form" method="post"><h2>Zvolte způsob dopravy</h2>${methods("shippingId", ["PPL 99 Kč", "Balíkovna 69 Kč"])}<h2>Zvolte způsob platby</h2>${methods("billingId", ["Převodem", "Dobírkou"])}${s.lines()}<button id="orderFormButton">Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect("/objednavka/krok-2/"),
    }),
  }),
};
