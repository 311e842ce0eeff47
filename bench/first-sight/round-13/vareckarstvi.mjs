// UIkit's modal after the add.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "#added a",
    "main a.btn",
    see("input[name*=postcode]"),
  ],
  products: catalog({ "varecka-bukova": ["Vařečka buková", 69], kvedlacka: ["Kvedlačka", 89] }),
  routes: storefront({
    name: "Vařečky z Valašska",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/zbozi",
      product: "/zbozi/:id",
      add: "/action/Cart/addCartItem",
      cart: "/kosik",
      checkout: "/objednavka/krok-1",
    },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    added: (s) =>
      new Response(`ok`, {
        headers: { "content-type": "text/html; charset=utf-8", "x-cart-count": String(s.shop.count) },
      }),
    end: () =>
      `<div id="added" uk-modal><div class="uk-modal-dialog uk-modal-body"><h2>Přidáno do košíku</h2><button class="uk-button uk-modal-close">Zpět do obchodu</button><a class="uk-button uk-button-primary" href="/kosik">Obsah košíku</a></div></div><script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch(e.target.action,{method:'POST',body:new FormData(e.target)});const html=await r.text();if(!r.ok)return alert(html);document.getElementById('count').textContent=r.headers.get('x-cart-count');UIkit.modal('#added').show()})</script>`,
  }),
};
