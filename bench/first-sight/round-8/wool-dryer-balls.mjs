// Product pages hydrate, throw, and are replaced by Next.js's application error; the server draws no buy form.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: ["article a", (page) => page.waitForLoadState(), see("text=Application error")],
  products: catalog({ six: ["Dryer Balls, six", 22], oil: ["Lavender Oil", 9] }),
  routes: storefront({
    name: "Fleece & Fold",
    locale: "en-US",
    currency: "USD",
    head: APP,
    buy: () => `<div id="buy-box"></div>`,
  }),
};
