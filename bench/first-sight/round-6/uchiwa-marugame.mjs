// The form posts to a CGI path that the new host does not allow.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", "#buy button", see("text=405")],
  products: catalog({ shibu: ["渋うちわ", 2200], aizome: ["藍染うちわ", 3300] }),
  routes: storefront({
    name: "丸亀うちわ店",
    locale: "ja-JP",
    currency: "JPY",
    paths: { add: "/cgi-bin/cart.cgi" },
    routes: (s) => ({
      "POST /cgi-bin/cart.cgi": ({ data }) =>
        s.shop.dropAdd(data.id, status(405, "<center><h1>405 Not Allowed</h1></center><hr><center>nginx</center>")),
    }),
  }),
};
