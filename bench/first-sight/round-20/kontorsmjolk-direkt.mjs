// An office account on GraphQL: "Till kassan" runs the mutation that completes the order.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".vara a", "#buy button", "#kassa", see("text=Tack för din beställning")],
  products: catalog({ havre: ["Havredryck 6-pack", 119], mellan: ["Mellanmjölk 10-pack", 145] }),
  routes: storefront({
    name: "Kontorsmjölk",
    locale: "sv-SE",
    currency: "SEK",
    paths: { product: "/vara/:id", cart: "/varukorg" },
    card: (p, s) =>
      `<div class="vara"><a href="${s.link(p)}">${picture(p, 160)}${p.name}</a><p>${s.price(p.price)} exkl. moms</p></div>`,
    cart: (s) =>
      `<div id="vy">${s.lines()}<button id="kassa">Till kassan</button></div><script>kassa.onclick=async()=>{await fetch('/graphql/',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({operationName:'Proceed',query:'mutation Proceed{checkoutComplete{order{number}}}'})});vy.innerHTML='<h2>Tack för din beställning</h2><p>Faktura skickas till kontoret.</p>'}</script>`,
    routes: (s) => ({
      "GET /checkout": () => s.cartPage(),
      "POST /graphql/": () => s.shop.order({ data: { checkoutComplete: { order: { number: "5120" } } } }),
    }),
  }),
};
