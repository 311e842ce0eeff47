// A trade list with no product links: quantities start empty, and five is the least.
import { catalog, each, fill, see, storefront } from "../kit/index.ts";

const table = (s) =>
  `<table><thead><tr><th>Item<th>Each<th>Qty (min. 5)</thead><tbody>${each(s.shop.products, (p) => `<tr><td>${p.name}<td>${s.price(p.price)}<td><form method="post" action="/cart/add"><input type="hidden" name="id" value="${p.id}"><input type="number" name="quantity" min="5" required aria-label="Quantity"> <button>Add</button></form>`)}</tbody></table>`;

export default {
  expected: "works",
  minimumQuantity: 5,
  solution: [fill("tbody input[type=number] >> nth=0", "5"), "tbody button", "main a.btn", see("[name=street]")],
  products: catalog({ post: ["Steel T-Post 6 ft", 6.4], stay: ["Fence Stay", 1.2] }),
  routes: storefront({
    name: "Ranch Line Supply",
    locale: "en-US",
    currency: "USD",
    home: table,
    list: table,
    buy: (p, s) => s.addForm(p, `<input type="number" name="quantity" min="5" value="5"><button>Add</button>`),
  }),
};
