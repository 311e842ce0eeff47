// A Micromodal asks for the shipping country on arrival.
import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#geo button",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ whisk: ["Bamboo Whisk", 26], bowl: ["Katakuchi Bowl", 44] }),
  routes: storefront({
    name: "Chasen House",
    locale: "en-US",
    currency: "USD",
    head: APP,
    css: "#geo{display:none}#geo.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#0008}#geo>div{background:#fff;padding:32px}",
    end: () =>
      `<div id="geo" aria-hidden="true"><div role="dialog" aria-modal="true" aria-labelledby="geo-h"><h2 id="geo-h">Where are we shipping to?</h2><select aria-label="Country">${optionTags(["United States", "Canada", "Japan"])}</select> <button data-micromodal-close>Start shopping</button></div></div>`,
  }),
};
