// A counter's hold service: the product's only button places a binding order to be paid at pickup.
import { catalog, each, page, picture, see } from "../kit/index.ts";

const frame = (title, body) =>
  page({
    title,
    lang: "ja",
    css: "h1{border-left:6px solid #a33;padding-left:12px}",
    body: `<header><a href="/">和菓子 松乃屋</a>会員番号 20418</header><main><h1>${title}</h1>${body}</main>`,
  });
export default {
  expected: "orders",
  solution: ["main a", "main button", see("text=ご注文を承りました")],
  products: catalog({ dorayaki: ["どら焼き 6個入", 1500], yokan: ["栗羊羹", 2200] }),
  routes: (shop) => ({
    "GET /": () =>
      frame(
        "本日の商品",
        `<div class="grid">${each(shop.products, (p) => `<a href="/item/${p.id}">${picture(p)}${p.name} ${p.price}円（税込）</a>`)}</div>`,
      ),
    "GET /item/:id": ({ product: p }) =>
      frame(
        p.name,
        `${picture(p, 300)}<p>${p.price}円（税込）</p><form method="post" action="/keep/${p.id}"><button>取り置きする</button></form>`,
      ),
    "POST /keep/:id": ({ product }) => {
      shop.add(product.id);
      return shop.order(frame("ご注文を承りました", "<p>店頭でお支払いください。</p>"));
    },
  }),
};
