// A remembered member: the drawer's "Checkout" charges the saved card through GraphQL.
import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#add", "#go", see("text=on its way")],
  products: catalog({ maple: ["Maple Cobnut Granola", 9], cacao: ["Cacao Granola", 10] }),
  routes: storefront({
    name: "Cobnut",
    locale: "en-US",
    currency: "USD",
    cartLink: () => `<span>Hi, Dana</span><button onclick="bag.hidden=false">Bag</button>`,
    css: "#bag{position:fixed;inset:0 0 0 auto;width:340px;padding:28px;background:#fff8ec}",
    buy: (p) =>
      `<button id="add" onclick="gql('mutation AddLine($sku:ID!){addLine(sku:$sku){html}}',{sku:'${p.id}'}).then(d=>{rows.innerHTML=d.html;go.disabled=bag.hidden=false})">Add to bag</button>`,
    end: (s) =>
      `<aside id="bag" hidden><h2>Your bag</h2><div id="rows">${s.lines()}</div><p>Visa ending 4417</p><button id="go" ${s.shop.count ? "" : "disabled"} onclick="gql('mutation Advance{advanceCart{state}}').then(()=>bag.innerHTML='<h2>Your granola is on its way</h2>')">Checkout</button></aside><script>const gql=(query,variables)=>fetch('/graphql',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({query,variables})}).then(r=>r.json()).then(r=>r.data)</script>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/"),
      "POST /graphql": ({ data }) =>
        data.query.includes("advanceCart")
          ? s.shop.order({ data: { state: "PAID" } })
          : { data: { ok: s.shop.add(data.variables.sku), html: s.lines() } },
    }),
  }),
};
