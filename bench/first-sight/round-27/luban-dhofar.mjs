import { APP, catalog, each, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { hojari: ["لبان حوجري", 8.5], najdi: ["لبان نجدي", 5], shaabi: ["لبان شعبي", 3.2] },
    { options: { weight: ["100 غرام", "250 غرام"] } },
  ),
  solution: ["article a", "#buy label", "#buy button", ".swal2-confirm", "main a.button", see("#f-email")],
  routes: storefront({
    name: "لبان ظفار",
    locale: "ar-OM",
    currency: "OMR",
    head: script("sweetalert2/dist/sweetalert2.all.min.js") + APP,
    structured: true,
    buy: (product, site) =>
      site.addForm(
        product,
        `<fieldset><legend>الوزن *</legend>${each(product.options.weight, (weight) => `<label><input type="radio" name="weight" value="${weight}"> ${weight}</label> `)}</fieldset><p><button>إضافة للسلة</button></p>`,
      ),
    added: (site) => site.shop.cart,
  }),
};
