import { APP, catalog, fill, optionTags, pick, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    ...catalog(
      { "brass-plate": ["Engraved Brass Stable Plate", 32], "halter-tag": ["Engraved Halter Tag", 12] },
      { options: { engraving: [], lettering: ["Roman", "Script"] } },
    ),
    { id: "screws", name: "Brass screws", price: 2, extra: true },
  ],
  solution: [
    ".cc-dismiss",
    "article a",
    fill("[name=engraving]", "Biscuit"),
    pick("[name=lettering]", "Roman"),
    "#buy button",
    see(".notyf__toast--success"),
    "header a[href='/cart']",
    "main a.button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Tackroom Engravers",
    locale: "en-IE",
    currency: "EUR",
    structured: true,
    head:
      stylesheet("@picocss/pico/css/pico.min.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("cookieconsent/build/cookieconsent.min.js") +
      APP,
    words: { cart: "Basket" },
    buy: (product, site) =>
      site.addForm(
        product,
        `<label>Horse’s name (as it should be engraved) <input name="engraving" maxlength="18" required></label><label>Lettering <select name="lettering" required><option value="">Please select</option>${optionTags(product.options.lettering)}</select></label><label><input type="checkbox" name="screws"> Add brass screws (+€2.00)</label><button>Add to basket</button>`,
      ),
    routes: (site) => ({
      "POST /cart/add": ({ data }) => {
        if (!site.shop.add(data.id, data)) return status(422, { error: "Please complete the engraving." });
        if (data.screws) site.shop.add("screws");
        return site.shop.cart;
      },
    }),
  }),
};
