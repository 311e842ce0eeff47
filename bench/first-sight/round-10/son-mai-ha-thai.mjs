// Buy now stands beside the add, and both only fill the cart; SweetAlert2 confirms.
import { APP, catalog, picture, see, storefront } from "../kit/index.ts";

const submit = (s) => `<button class="add-to-cart">${s.words.add}</button>`;

export default {
  expected: "works",
  solution: [
    ".card a",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".swal2-confirm",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "khay-son-mai": ["Khay sơn mài", 320000], "hop-trang-suc": ["Hộp trang sức", 450000] }),
  routes: storefront({
    name: "Sơn Mài Hạ Thái",
    locale: "vi-VN",
    currency: "VND",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/hWN4k2",
    },
    structured: true,
    css: ".card{position:relative}.card a::after{content:'';position:absolute;inset:0}",
    card: (p, s) =>
      `<div class="card">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="22" height="22" aria-hidden="true"><path d="M3 7h16l-2 13H5z"/></svg><span class="sr-only">${s.words.cart}</span><span id="count">${s.shop.count}</span></a>`,
    buy: (p, s) => s.addForm(p, `${submit(s)} <button name="buy_now">Mua ngay</button>`),
    added: (s) => s.shop.cart,
    head: APP,
  }),
};
