import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ jachnun: ["סיר ג׳חנון אלומיניום", 89], kubaneh: ["סיר קובנה עם סוגרים", 109] }),
  solution: ["article a", "#buy button", "[data-drawer-show]", "#sal a", see("#f-email")],
  routes: storefront({
    name: "כלי שבת",
    locale: "he-IL",
    currency: "ILS",
    head: stylesheet("flowbite/dist/flowbite.min.css"),
    cartLink: (site) =>
      `<button data-drawer-target="sal" data-drawer-show="sal" aria-controls="sal" aria-label="סל קניות">🛒 ${site.shop.count}</button>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<p>משלוח חינם מעל ₪199</p><button class="text-white bg-blue-700 rounded-lg px-5 py-2.5">הוספה לסל</button>`,
      ),
    added: (site) =>
      site.productPage(
        site.shop.product(site.shop.lines.at(-1).id),
        `<p role="status" class="p-4 bg-green-100">המוצר נוסף לסל</p>`,
      ),
    end: (site) =>
      `<div id="sal" tabindex="-1" class="fixed top-0 z-40 h-screen p-4 overflow-y-auto transition-transform -translate-x-full bg-white w-80" style="left:0"><h2>הסל שלי</h2><button data-drawer-hide="sal" aria-label="סגירה">×</button>${site.shop.count ? `${site.lines()}<a class="text-white bg-blue-700 px-5 py-2.5" href="/checkout">לקופה</a>` : site.words.empty}</div>${script("flowbite/dist/flowbite.min.js")}`,
  }),
};
