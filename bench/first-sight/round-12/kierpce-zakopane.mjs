// Nice Select, with the first size sold out.
import { APP, catalog, optionTags, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".nice-select",
    ".nice-select li[data-value='38']",
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { damskie: ["Kierpce damskie", 189], pas: ["Kierpce dziecięce", 129] },
    { options: { rozmiar: ["37", "38", "39"] } },
  ),
  routes: storefront({
    name: "Pracownia Gąsienica",
    locale: "pl-PL",
    currency: "PLN",
    paths: { product: "/pl/p/:id", cart: "/pl/basket", checkout: "/pl/basket/step2", add: "/pl/basket/add/post" },
    head: script("nice-select2/dist/js/nice-select2.js") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="rozmiar"><option value="">wybierz</option>${optionTags(p.options.rozmiar, ["37"])}</select><p style="clear:both;padding-top:16px"><button>do koszyka</button></p>`,
      ),
  }),
};
