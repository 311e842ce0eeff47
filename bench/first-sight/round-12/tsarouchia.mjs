// Klaro's notice, and a cart page that is a form with two submit buttons.
import { APP, catalog, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    pick("#buy select", "40"),
    "#buy button",
    "[value=checkout]",
    see("[name=street]"),
  ],
  products: catalog(
    { pantofla: ["Παντόφλες με φούντα", 28], mini: ["Παιδικά τσαρούχια", 35] },
    { options: { noumero: ["38", "40"] } },
  ),
  routes: storefront({
    name: "Τσαρούχια Μετσόβου",
    locale: "el-GR",
    currency: "EUR",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="noumero" required aria-label="Νούμερο"><option value="">--- Επιλέξτε ---</option>${optionTags(p.options.noumero)}</select> <button>Καλάθι</button>`,
      ),
    cart: (s) =>
      `<form method="post" action="/cart">${s.lines()}<button name="op" value="update">Ενημέρωση</button> <button name="op" value="checkout">Ολοκλήρωση αγοράς</button></form>`,
    routes: () => ({ "POST /cart": ({ data }) => redirect(data.op === "checkout" ? "/checkout" : "/cart") }),
  }),
};
