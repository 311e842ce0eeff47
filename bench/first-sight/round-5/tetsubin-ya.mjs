// The cart service fails, and a SweetAlert2 error says so.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see(".swal2-error")],
  products: catalog({ arare: ["あられ鉄瓶", 16500], kyusu: ["鉄急須", 8800] }),
  routes: storefront({
    name: "鉄瓶屋",
    locale: "ja-JP",
    currency: "JPY",
    head: APP,
    routes: (s) => ({ "POST /cart/add": ({ data }) => s.shop.dropAdd(data.id, status(502, "Bad Gateway")) }),
  }),
};
