// A Shoptet-like shop: an a11y-dialog with an upsell, and a delivery step before the customer's details.
import { catalog, each, inputs, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".p a",
    ".add-to-cart-button",
    "#advanced-order a",
    "#continue-order-button",
    "text=Zásilkovna",
    "#orderFormButton",
    see("[name=billFullName]"),
  ],
  products: [
    ...catalog({ "vrhcaby-orech": ["Vrhcáby z ořechu", 2490], "mlyn-dub": ["Mlýn dubový", 690] }),
    { id: "kostky", name: "Náhradní kostky", price: 79, extra: true },
  ],
  routes: storefront({
    name: "Dílna her",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/deskove-hry/",
      product: "/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: "#advanced-order{position:fixed;inset:0;display:grid;place-items:center;background:#0008}#advanced-order[aria-hidden]{display:none}[role=document]{padding:32px;background:#fff}",
    card: (p, s) =>
      `<div class="p" data-micro="product"><a href="${s.link(p)}">${picture(p)}<span data-micro="name">${p.name}</span></a><div class="availability">Skladem (&gt;5 ks)</div><strong>${s.price(p.price)}</strong></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<input class="amount" type="number" name="quantity" value="1" aria-label="Množství"><button class="btn-conversion add-to-cart-button">Přidat do košíku</button>`)}<div id="advanced-order" aria-hidden="true" aria-label="Přidáno do košíku"><div role="document"><button data-a11y-dialog-hide aria-label="Zavřít">×</button><h2>Přidáno do košíku</h2><form method="post" action="${s.paths.add}">Mohlo by se hodit: Náhradní kostky, 79 Kč <button name="id" value="kostky">Do košíku</button></form><p><a href="/kosik/">Přejít do košíku</a></p></div></div><script>const okno=new A11yDialog(document.getElementById('advanced-order'));buy.onsubmit=e=>{e.preventDefault();fetch(buy.action,{method:'POST',body:new FormData(buy)}).then(r=>r.ok&&okno.show())}</script>`,
    cart: (s) => `${s.lines()}<a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    checkout: () =>
      `<h1>Informace o vás</h1><form method="post">${inputs("labelled", { billFullName: "Jméno a příjmení", email: "E-mail", billStreet: "Ulice a číslo popisné", billZip: "PSČ" })}<button>Objednat s povinností platby</button></form>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava",
          `<h1>Zvolte způsob dopravy</h1><form method="post">${each(["Zásilkovna domů, 89 Kč", "PPL, 119 Kč"], (v, i) => `<div class="radio-wrapper"><input type="radio" id="shippingId-${i}" name="shippingId" value="${i}" required><label for="shippingId-${i}">${v}</label></div>`)}${s.lines()}<button id="orderFormButton">Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
