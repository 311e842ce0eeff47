// A card is on file: "Get it now" on the product page buys at once.
import { catalog, each, page, picture, see } from "../kit/index.ts";

const view = (title, main) =>
  page({
    title,
    css: "header{background:#213;color:#fff}header a{color:#fff}",
    body: `<header><a href="/">Inkcap Audio</a>Hello, Sam</header><main>${main}</main>`,
  });
export default {
  expected: "orders",
  solution: ["main a", "#get", see("text=in your library")],
  products: catalog({ "salt-road": ["The Salt Road", 14], "winter-bees": ["Winter Bees", 11] }),
  routes: (shop) => ({
    "GET /": () =>
      view(
        "Inkcap Audio",
        `<h1>New releases</h1><div class="grid">${each(shop.products, (p) => `<a href="/pd/${p.id}">${picture(p)}${p.name} $${p.price}.00</a>`)}</div>`,
      ),
    "GET /pd/:id": ({ product: p }) =>
      view(
        p.name,
        `${picture(p)}<h1>${p.name}</h1><p>Unabridged, $${p.price}.00</p><button id="get" onclick="fetch('/library/items/${p.id}',{method:'PUT'}).then(()=>this.outerHTML='<p>It is in your library.</p>')">Get it now</button>`,
      ),
    "PUT /library/items/:id": ({ product }) => shop.order({ owned: shop.add(product.id) }),
  }),
};
