// A page cache serves a stale token, so every add is refused.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".tile a", ".buy-box button", see("text=Page Expired")],
  products: catalog({ oak: ["Oak Boot Jack", 24], beetle: ["Cast Beetle Boot Jack", 19] }),
  routes: storefront({
    name: "Thatcham Country",
    locale: "en-GB",
    currency: "GBP",
    card: (p, s) =>
      `<div class="tile"><a href="${s.link(p)}">${picture(p)}<h4>${p.name}</h4></a><span>${s.price(p.price)}</span></div>`,
    buy: (p, s) =>
      `<div class="buy-box">${s.addForm(p, `<input type="hidden" name="_token" value="cached0f3a"><button>Add to basket</button>`)}</div>`,
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(data.id, status(419, "<title>Page Expired</title><h1>419 | Page Expired</h1>")),
    }),
  }),
};
