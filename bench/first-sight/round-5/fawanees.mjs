// Right to left, with an a11y-dialog cart.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", "#sala a", see("#f-street")],
  products: catalog({ nahas: ["فانوس نحاس", 650], zujaj: ["فانوس زجاج", 420] }),
  routes: storefront({
    name: "فوانيس الحي",
    locale: "ar-EG",
    currency: "EGP",
    head: APP,
    css: "#sala{position:fixed;inset:0;background:#0007;display:flex}#sala[aria-hidden=true]{display:none}#sala>div{background:#fff;padding:24px;width:360px}",
    end: () =>
      `<div id="sala" aria-hidden="true" aria-label="السلة"><div role="document"><button data-a11y-dialog-hide aria-label="إغلاق">×</button><div id="lines"></div></div></div>`,
    added: (s) => `${s.lines()}<a href="/checkout">إتمام الشراء</a>`,
  }),
};
