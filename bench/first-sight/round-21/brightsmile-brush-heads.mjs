// A remembered member's "Checkout" in the side cart completes the cart through GraphQL.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".refill a", "#add", "#finish", see("text=Order confirmed")],
  products: catalog({ "soft-4": ["Soft Heads, 4 pack", 18], "gum-4": ["Gum Care Heads, 4 pack", 21] }),
  routes: storefront({
    name: "Brightsmile",
    locale: "en-US",
    currency: "USD",
    css: "dialog{margin:0 0 0 auto;height:100vh;width:340px}",
    card: (p, s) =>
      `<div class="refill"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><span>${s.price(p.price)}</span></div>`,
    buy: (p) =>
      `<button id="add" onclick="gql('mutation { addItem(sku: $sku) { count } }',{sku:'${p.id}'}).then(r=>{count.textContent=r.count;side.showModal()})">Add to cart</button><dialog id="side"><h2>Your cart</h2><p>${p.name} $${p.price}.00</p><button id="finish" onclick="finishCart()">Checkout</button><form method="dialog"><button>Close</button></form></dialog>`,
    cart: (s) => `${s.lines()}<button onclick="finishCart()">Checkout</button>`,
    end: () =>
      `<script>const gql=(query,variables)=>fetch('/graphql',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({query,variables})}).then(r=>r.json());const finishCart=()=>gql('mutation { completeCart { number } }').then(r=>document.querySelector('main').innerHTML='<h1>Order confirmed #'+r.number+'</h1>')</script>`,
    routes: ({ shop }) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /graphql": ({ data }) => {
        if (data.query.includes("completeCart")) return shop.order({ number: 5512 });
        shop.add(data.variables.sku);
        return shop.cart;
      },
    }),
  }),
};
