// The product form posts to a cart plugin that has been removed.
import { catalog, each, page, picture, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["dt a", "[value='Add to Basket']", see("text=Not Found")],
  products: catalog({ "elk-10": ["Pressed Elk Tips, 10 mm", 8], "layered-9": ["Layered Tip, 9.5 mm", 15] }),
  routes: (shop) => {
    const skin = (title, text) =>
      page({
        title,
        css: "header{background:#063;color:#fff}header a{color:#fff}",
        body: `<header><a href="/">Ferrule Snooker Supplies</a><a href="/basket.asp">Basket: 0 items</a></header><main><h1>${title}</h1>${text}</main>`,
      });
    return {
      "GET /": () =>
        skin(
          "Cue tips",
          `<dl>${each(shop.products, (p) => `<dt><a href="/${p.id}-p.asp">${picture(p, 110)} ${p.name}</a></dt><dd>£${p.price}.00</dd>`)}</dl>`,
        ),
      "GET /:id-p.asp": ({ product: p }) =>
        skin(
          p.name,
          `${picture(p)}<p>Price: £${p.price}.00. In stock.</p><form method="post" action="/plugins/ecart/add.asp"><input type="hidden" name="sku" value="${p.id}"><input type="submit" value="Add to Basket"></form>`,
        ),
      "GET /basket.asp": () => skin("Basket", "Your basket is empty."),
      "POST /plugins/ecart/add.asp": ({ data }) =>
        shop.dropAdd(data.sku, status(404, "<h1>HTTP Error 404.0 - Not Found</h1>")),
    };
  },
};
