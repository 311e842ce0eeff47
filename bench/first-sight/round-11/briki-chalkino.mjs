// Tom Select and a Toastify toast.
import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    ".ts-control",
    ".ts-dropdown [data-value=No2]",
    "#buy button",
    see(".toastify"),
    "header a:has(#count)",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog(
    { briki: ["Μπρίκι χάλκινο", 17], diskos: ["Δίσκος καφενείου", 29] },
    { options: { size: ["No2", "No4"] } },
  ),
  routes: storefront({
    name: "Χαλκουργείο Ιωαννίνων",
    locale: "el-GR",
    currency: "EUR",
    head: APP,
    added: (s) => s.shop.cart,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="size"><option value="">Μέγεθος</option>${optionTags(p.options.size)}</select><br><button>Αγορά</button>`,
      ),
  }),
};
