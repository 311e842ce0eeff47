// Cafe24's way: the chosen option becomes a row, and a layer offers the basket; cards open a new tab.
import { APP, catalog, optionTags, pick, picture, see, storefront, wait } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "article a",
    wait(1500),
    (page) => page.waitForLoadState(),
    pick("#color", "홍색"),
    "#basket",
    "#layer a",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { norigae: ["나비 노리개", 38000], palchi: ["매듭 팔찌", 15000] },
    { options: { color: ["홍색", "청색"] } },
  ),
  routes: storefront({
    name: "매듭공방",
    locale: "ko-KR",
    currency: "KRW",
    head: APP,
    paths: { add: "/exec/front/order/basket/", cart: "/order/basket.html", checkout: "/order/orderform.html" },
    card: (p, s) =>
      `<article><a target="_blank" href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `${dropdown("color", "[필수] 색상", p.options.color)}<p id="row"></p><a href="#none" id="now">바로구매</a> <a href="#none" id="basket">장바구니</a> <a href="/info/about">관심상품</a><div id="layer" hidden style="border:1px solid;padding:20px">장바구니에 상품이 정상적으로 담겼습니다. <a href="/order/basket.html">장바구니 이동</a></div>`,
      ),
    added: () => ({ result: 0 }),
  }),
};
