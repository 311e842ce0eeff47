// Flowbite: the way to the checkout is in a header dropdown.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", see("text=נוסף לסל"), "[data-dropdown-toggle]", "#sal a", see("#f-street")],
  products: catalog({ fistuk: ["חלבה פיסטוק", 42], vanil: ["חלבה וניל", 34] }),
  routes: storefront({
    name: "חלבה מהשוק",
    locale: "he-IL",
    currency: "ILS",
    head: stylesheet("flowbite/dist/flowbite.min.css"),
    end: () => script("flowbite/dist/flowbite.min.js"),
    cartLink: (s) =>
      `<button data-dropdown-toggle="sal">הסל שלי (${s.shop.count})</button><div id="sal" class="hidden z-10 bg-white shadow p-4">${s.shop.count ? `${s.lines()}<a href="/checkout">לקופה</a>` : "הסל ריק"}</div>`,
    added: (s) => s.productPage(s.shop.product(s.shop.lines.at(-1).id), '<p role="status">המוצר נוסף לסל</p>'),
  }),
};
