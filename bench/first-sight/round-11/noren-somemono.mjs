// With no payment method set up, the checkout is a system error.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("text=システムエラー"),
  ],
  products: catalog({ ai: ["藍染のれん", 14300], kaki: ["柿渋のれん", 15400] }),
  routes: storefront({
    name: "染工房 あい",
    locale: "ja-JP",
    currency: "JPY",
    routes: (s) => ({
      "GET /checkout": () =>
        status(
          500,
          s.view(
            "エラー",
            "<h1>システムエラーが発生しました。</h1><p>大変お手数ですが、サイト管理者までご連絡ください。</p>",
          ),
        ),
    }),
  }),
};
