// Element Plus in Thai: a promotion dialog on arrival, radio buttons, and the cart and checkout in one drawer.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".el-dialog__headerbtn",
    ".el-card a",
    ".el-radio-button",
    "text=หยิบใส่ตะกร้า",
    "text=ดำเนินการชำระเงิน",
    see("text=เบอร์โทรศัพท์"),
  ],
  products: catalog(
    { 501: ["ผ้าพันคอไหมมัดหมี่", 890], 502: ["ผ้าคลุมไหล่ย้อมคราม", 1290] },
    { options: { color: ["คราม", "แดงครั่ง"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/svc/product",
      cart: "/svc/basket",
      add: "/svc/basket/add",
      checkout: "/svc/checkout",
      order: "/svc/order",
    }),
    "GET /*": () => page({ title: "บ้านไหม", lang: "th", head: APP, css: "" }),
  }),
};
