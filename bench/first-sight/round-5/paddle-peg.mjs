// The add handler calls a tracker that is no longer loaded, and dies there.
import { APP, catalog, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /gtag/,
  solution: ["article a", "#buy button", wait(500)],
  products: catalog({ otter: ["Ottertail Paddle", 140], yoke: ["Ash Yoke", 85] }),
  routes: storefront({
    name: "Paddle & Peg",
    locale: "en-CA",
    currency: "CAD",
    head: APP,
    structured: true,
  }),
};
