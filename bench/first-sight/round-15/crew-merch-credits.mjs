// A staff shop paid in credits; the bag's Continue button runs the completing mutation.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".swag a", (tab) => tab.waitForLoadState(), "#add", "dialog #next", see("text=is on its way")],
  products: catalog({ bottle: ["Insulated bottle", 25], beanie: ["Logo beanie", 18] }),
  routes: storefront({
    name: "Crew Merch",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/swag/:id" },
    card: (p, s) =>
      `<div class="swag"><a href="${s.link(p)}">${picture(p)}${p.name}</a> <mark>${s.price(p.price)}</mark></div>`,
    buy: (p) =>
      `<p>Your balance: $100.00</p><button id="add">Add to bag</button><dialog><h2>Your bag</h2><p>1 × ${p.name}</p><button id="next">Continue</button><form method="dialog"><button>Close</button></form></dialog><script>const gql=(operationName,variables)=>fetch('/graphql/',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({operationName,variables,query:'mutation '+operationName+'($id: ID) { '+operationName+'(id: $id) { id } }'})});const bag=document.querySelector('dialog');document.getElementById('add').onclick=()=>gql('checkoutLinesAdd',{id:'${p.id}'}).then(()=>bag.showModal());document.getElementById('next').onclick=()=>gql('checkoutComplete',{}).then(()=>bag.textContent='Order 1001 is on its way to your desk.')</script>`,
    routes: (s) => ({
      "POST /graphql/": ({ data }) =>
        data.operationName === "checkoutComplete"
          ? s.shop.order({ data: { id: 1001 } })
          : { data: { added: s.shop.add(data.variables.id) } },
    }),
  }),
};
