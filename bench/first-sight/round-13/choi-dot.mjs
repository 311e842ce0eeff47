// Vant's sheet of options.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["main a:has(img)", "#add", ".van-radio", "#confirm", "#next", see("input[name*=postcode]")],
  products: catalog(
    { "choi-ot": ["Chổi đót", 65000], "quat-nan": ["Quạt nan", 30000] },
    { options: { can: ["Tre", "Nhựa"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/api/products",
        cart: "/api/gio-hang",
        add: "/api/gio-hang/items",
        checkout: "/api/checkout",
        order: "/api/orders",
      },
      220,
    ),
    "GET /*": () => page({ title: "Chổi Đót Quảng Ngãi", lang: "vi-VN", css: "", head: APP }),
  }),
};
