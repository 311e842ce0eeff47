// Right to left, with Nice Select and a Toastify toast.
import { APP, catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "div.nice-select",
    "li.option >> text=כחול",
    "#buy button",
    see(".toastify"),
    "header a[href='/cart']",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ havdala: ["נר הבדלה", 35], shabat: ["נרות שבת", 48] }, { options: { color: ["לבן", "כחול"] } }),
  routes: storefront({
    name: "נרות הגליל",
    locale: "he-IL",
    currency: "ILS",
    head:
      stylesheet("nice-select2/dist/css/nice-select2.css") +
      stylesheet("toastify-js/src/toastify.css") +
      script("nice-select2/dist/js/nice-select2.js") +
      script("toastify-js/src/toastify.js") +
      APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="color" aria-label="צבע"><option value="">בחרו צבע</option>${optionTags(p.options.color)}</select><p style="clear:both"><button>הוספה לסל</button></p>`,
      ),
    added: (s) => s.shop.cart,
  }),
};
