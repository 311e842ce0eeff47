import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ sake: ["鮭弁当", 620], karaage: ["からあげ弁当", 680] }),
  solution: ["article a", "button:has-text('今すぐ購入')", see("h1:has-text('ご注文を承りました')")],
  routes: storefront({
    name: "品川社内弁当",
    locale: "ja-JP",
    currency: "JPY",
    buy: (product, site) => site.addForm(product, `<p>代金は給与から天引きされます。</p><button>今すぐ購入</button>`),
    paths: { add: "/quick" },
    routes: (site) => ({ "POST /quick": () => site.order("ご注文を承りました") }),
  }),
};
