// Ant Design select, with a message after the add.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".ant-select",
    ".ant-select-item[title='25cm']",
    ".ant-btn",
    see(".ant-message-success"),
    "header a[href='/cart']",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ shiro: ["白足袋", 2800], kon: ["紺足袋", 3200] }, { options: { size: ["23cm", "25cm"] } }),
  routes: storefront({
    name: "足袋工房",
    locale: "ja-JP",
    currency: "JPY",
    head: APP,
    buy: (p) => `<div id="app" data-id="${p.id}"></div>`,
    added: (s) => s.shop.cart,
  }),
};
