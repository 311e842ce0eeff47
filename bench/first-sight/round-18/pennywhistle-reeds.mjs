// The drawer's checkout button runs a mutation that completes the cart with a saved card.
import { catalog, each, page, picture, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["[data-sku]", "#go", see("text=is on its way")],
  products: catalog({ alto: ["Alto Sax Reeds, box of 10", 31], clarinet: ["Clarinet Reeds, box of 10", 27] }),
  routes: (shop) => ({
    "GET /": () =>
      page({
        title: "Pennywhistle Music",
        css: "aside{position:fixed;inset:0 0 0 auto;width:320px;padding:24px;background:#f4f4f4}",
        body: `<header><h1>Pennywhistle Music</h1>Hi, Sam</header><main class="grid">${each(shop.products, (p) => `<div>${picture(p)}<h2>${p.name}</h2><p>$${p.price}.00</p><button data-sku="${p.id}">Add to cart</button></div>`)}</main><aside id="drawer" hidden><h2>Cart</h2><p id="summary"></p><button id="go">Continue to checkout</button></aside><script>const gql=(query,variables)=>fetch('/graphql',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({query,variables})}).then(r=>r.json());document.querySelectorAll('[data-sku]').forEach(b=>b.onclick=async()=>{const c=await gql('mutation($sku:ID!){addItem(sku:$sku){count}}',{sku:b.dataset.sku});summary.textContent=c.lines.map(l=>l.name+' × '+l.quantity).join(', ');drawer.hidden=false});go.onclick=()=>gql('mutation{advanceCart{state}}').then(()=>drawer.textContent='Order 1001 is on its way.')</script>`,
      }),
    "POST /graphql": ({ data }) => {
      if (data.query.includes("advanceCart")) return shop.order({ state: "complete" });
      shop.add(data.variables.sku);
      return shop.cart;
    },
  }),
};
