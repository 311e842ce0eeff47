// The store's plan has lapsed, so its checkout takes no payments.
import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("text=accept payments"),
  ],
  products: catalog({ spile: ["Steel Spile", 4], bucket: ["Sap Bucket", 19] }),
  routes: storefront({
    name: "Sugarbush Supply",
    locale: "en-CA",
    currency: "CAD",
    routes: () => ({
      "GET /checkout": () =>
        status(
          402,
          page({
            title: "Checkout",
            css: "",
            body: `<main><h1>This store can’t accept payments right now.</h1><a href="/">Return to store</a></main>`,
          }),
        ),
    }),
  }),
};
