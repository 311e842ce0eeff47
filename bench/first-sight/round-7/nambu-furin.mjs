// The checkout's host is in maintenance, and answers 503.
import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("text=Service Unavailable")],
  products: catalog({ edo: ["江戸風鈴", 2200], nambu: ["南部風鈴", 2860] }),
  routes: storefront({
    name: "風鈴屋",
    locale: "ja-JP",
    currency: "JPY",
    routes: () => ({
      "GET /checkout": () =>
        status(503, "<h1>Service Unavailable</h1><p>The server is temporarily unable to service your request.</p>"),
    }),
  }),
};
