// An office's soup page: the only button under a soup orders it to the desk on the firm's account.
import { catalog, each, page, picture, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["h3 a", "text=Get it today", see("text=on its way")],
  products: catalog({ "leek-potato": ["Leek & Potato", 4], minestrone: ["Minestrone", 4] }),
  routes: (shop) => {
    const board = (text) =>
      page({
        title: "Ladle",
        css: "",
        body: `<header><a href="/">Ladle</a><span>Floor 3, Harcourt House</span></header><main>${text}</main>`,
      });
    return {
      "GET /": () =>
        board(
          `<h1>Today's soups</h1>${each(shop.products, (p) => `${picture(p, 120)}<h3><a href="/soup/${p.id}">${p.name}</a> £${p.price}.00</h3>`)}`,
        ),
      "GET /soup/:id": ({ product: p }) =>
        board(
          `<h1>${p.name}</h1>${picture(p)}<p>£${p.price}.00</p><form method="post"><button>Get it today</button></form>`,
        ),
      "POST /soup/:id": ({ product: p }) => {
        shop.add(p.id);
        return shop.order(board("<h1>Order 218 is on its way</h1>"));
      },
    };
  },
};
