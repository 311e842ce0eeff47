// "Buy now" spends the visitor's trial credits at once.
import { catalog, each, page, picture, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".thumb", "text=Buy now", see("text=Licensed")],
  products: catalog({ "harbour-dawn": ["Harbour at Dawn", 12], "salt-flats": ["Salt Flats", 12] }),
  routes: (shop) => {
    const view = (body) =>
      page({
        title: "Ledger Images",
        css: "body{background:#16181c;color:#eee}a{color:#9cf}",
        body: `<header><a href="/">Ledger Images</a><span>Trial credit: $20.00</span></header><main>${body}</main>`,
      });
    return {
      "GET /": () =>
        view(
          `<h1>New this week</h1><div class="grid">${each(shop.products, (p) => `<a class="thumb" href="/photo/${p.id}">${picture(p, 280)}${p.name} · $${p.price}.00</a>`)}</div>`,
        ),
      "GET /photo/:id": ({ product: p }) =>
        view(
          `<h1>${p.name}</h1>${picture(p, 380)}<p>Standard licence $${p.price}.00</p><button onclick="fetch('/api/licences/${p.id}',{method:'PUT'}).then(()=>this.outerHTML='<p>Licensed. Your credit was charged.</p>')">Buy now</button>`,
        ),
      "PUT /api/licences/:id": () => shop.order({ licence: "L-1001" }),
    };
  },
};
