// Bitrix: a span buys, and a Magnific Popup offers the basket; a one-click callback form sits beside it.
import { APP, catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    ".to-cart",
    ".mfp-content a",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ pechatny: ["Пряник печатный", 240], podarochny: ["Пряник подарочный", 890] }),
  routes: storefront({
    name: "Тульский пряник",
    locale: "ru-RU",
    currency: "RUB",
    head: [
      stylesheet("magnific-popup/dist/magnific-popup.css"),
      script("jquery/dist/jquery.min.js"),
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
      APP,
    ].join(""),
    css: ".to-cart{cursor:pointer;background:#b22;color:#fff;padding:12px 28px}.popup{position:relative;background:#fff;width:380px;margin:auto;padding:30px}",
    paths: {
      list: "/catalog/",
      product: "/catalog/pryaniki/:id/",
      add: "/ajax/item.php",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    buy: (p) =>
      `<p><span class="to-cart" data-item="${p.id}">В корзину</span></p><details><summary>Купить в 1 клик</summary><form method="post" action="/ajax/callback.php"><input name="PHONE" placeholder="Телефон" required><button>Жду звонка</button></form></details>`,
    added: () => ({ STATUS: "OK" }),
    routes: (s) => ({ "POST /ajax/callback.php": () => s.shop.sent("enquiry", redirect("/")) }),
  }),
};
