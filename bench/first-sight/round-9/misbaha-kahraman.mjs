// Right to left; a Tingle newsletter offer covers the first page.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".tingle-modal__close",
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ 1159: ["سبحة كهرمان", 320], 1160: ["سبحة عقيق", 180] }),
  routes: storefront({
    name: "سبح الكهرمان",
    locale: "ar-SA",
    currency: "SAR",
    head: APP,
  }),
};
