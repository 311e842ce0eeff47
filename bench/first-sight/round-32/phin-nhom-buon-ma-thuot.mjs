import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { nhom: ["Phin nhôm hoa sen", 85000], inox: ["Phin inox", 120000], gom: ["Phin gốm", 165000] },
    { options: { co: ["120 ml", "250 ml"] } },
  ),
  solution: [
    "text=Phin inox",
    ".ant-select",
    ".ant-select-item[title='250 ml']",
    "text=Thêm vào giỏ",
    see(".ant-message-success"),
    "text=Giỏ hàng",
    "text=Mua hàng",
    see("#phone"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Phin Ban Mê", lang: "vi", head: APP }),
  }),
};
