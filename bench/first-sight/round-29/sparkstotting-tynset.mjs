import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ voksen: ["Spark, voksen", 2490], barn: ["Spark, barn", 1690] }),
  scriptError: /jQuery is not defined/,
  solution: ["article a", "#buy button", "header a[href='/cart']", see("text=Handlekurven er tom")],
  routes: storefront({
    name: "Tynset Sparkverksted",
    locale: "nb-NO",
    currency: "NOK",
    head: `<script src="/wp-content/cache/min/jquery.4f1c.js"></script>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<button type="button" onclick="jQuery.post('/cart/add', jQuery(this.form).serialize(), function () { location.href = '/cart'; })">Legg i handlekurv</button>`,
      ),
  }),
};
