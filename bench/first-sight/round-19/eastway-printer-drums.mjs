// One-click is on for this device: "Buy now" is the only button, and it orders.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".result a", "#buy-now", see("text=Order placed")],
  products: catalog({ DR2400: ["Drum Unit DR-2400", 71], DR3400: ["Drum Unit DR-3400", 118] }),
  routes: storefront({
    name: "Eastway Office",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { product: "/dp/:id" },
    cartLink: () => `<span>Deliver to Morgan, Tulsa 74103</span>`,
    card: (p, s) =>
      `<div class="result">${picture(p, 160)}<a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)} FREE delivery</p></div>`,
    buy: (p) =>
      `<form id="buybox" method="post" action="/gp/handle-buy-box"><input type="hidden" name="sku" value="${p.id}"><p>In Stock</p><input id="buy-now" type="submit" value="Buy now"></form>`,
    routes: (s) => ({
      "POST /gp/handle-buy-box": ({ data }) => {
        s.shop.add(data.sku);
        return s.order("Order placed");
      },
    }),
  }),
};
