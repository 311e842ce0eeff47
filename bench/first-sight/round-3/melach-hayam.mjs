// Material Web in Hebrew: an outlined select and a filled button in a server's form, and a dialog after the add.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "md-outlined-select",
    "md-select-option:has-text('500')",
    "#buy md-filled-button",
    "md-dialog md-filled-button",
    "text=המשך לקופה",
    see("[name=street]"),
  ],
  products: catalog(
    { melach: ["מלח אמבט מים המלח", 39], botz: ["מסכת בוץ", 59] },
    { options: { size: ["250 גרם", "500 גרם"] } },
  ),
  routes: storefront({
    name: "מלח הים",
    locale: "he-IL",
    currency: "ILS",
    head: APP,
    structured: true,
    paths: { list: "/חנות", product: "/items/:id", add: "/api/cart/line", cart: "/sal" },
    added: (s) => s.shop.cart,
    buy: (p, s) =>
      `${s.addForm(p, `<md-outlined-select name="size" label="גודל" required>${each(p.options.size, (v) => `<md-select-option value="${v}"><div slot="headline">${v}</div></md-select-option>`)}</md-outlined-select><p><md-filled-button>הוסף לעגלה</md-filled-button></p>`)}<md-dialog><div slot="headline">המוצר נוסף לעגלה</div><form slot="content" id="done" method="dialog">${p.name}</form><div slot="actions"><md-text-button form="done">המשך בקנייה</md-text-button><md-filled-button href="/sal">לצפייה בעגלה</md-filled-button></div></md-dialog>`,
    cart: (s) => `${s.lines()}<md-filled-button href="/checkout">המשך לקופה</md-filled-button>`,
  }),
};
