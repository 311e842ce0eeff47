// Ant Design in Chinese: hash routes, radio buttons and a select, a cart table with ticked rows.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { weight: ["50克", "125克", "250克"], pack: ["简装", "礼盒装"] };
export default {
  expected: "works",
  solution: [
    "text=全部商品",
    "text=明前西湖龙井",
    "text=125克",
    ".ant-select",
    ".ant-select-item-option",
    "text=加入购物车",
    see("text=添加成功"),
    ".ant-badge",
    '.ant-btn-primary:has-text("结")',
    see("text=填写收货信息"),
  ],
  products: [
    { id: "10231", name: "明前西湖龙井", price: 168, options, soldOut: ["50克"] },
    { id: "10232", name: "武夷山大红袍", price: 228, options, soldOut: [] },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/mall/goods",
      cart: "/mall/cart/list",
      add: "/mall/cart/save",
      checkout: "/mall/trade/preview",
      order: "/mall/trade/create",
    }),
    "GET /": () => page({ lang: "zh-CN", title: "云雾茶庄", head: APP }),
  }),
};
