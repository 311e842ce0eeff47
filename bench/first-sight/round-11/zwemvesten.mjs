// A CookieConsent box in the corner, and sizes as labels of hidden radios.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy label",
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { kind: ["Zwemvest kind", 34.95], auto: ["Automatisch reddingsvest", 89] },
    { options: { maat: ["S", "M", "L"] } },
  ),
  routes: storefront({
    name: "Veilig te Water",
    locale: "nl-NL",
    currency: "EUR",
    head: APP,
    paths: { product: "/p/:id", cart: "/winkelmand", checkout: "/afrekenen" },
    structured: true,
    css: "#buy label{border:1px solid;padding:10px 16px;margin:4px;display:inline-block}input:checked+label{background:#036;color:#fff}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>${each(p.options.maat, (v) => `<input hidden type="radio" name="maat" id="m${v}" value="${v}"><label for="m${v}">${v}</label>`)}</p><button>In mijn mandje</button>`,
      ),
  }),
};
