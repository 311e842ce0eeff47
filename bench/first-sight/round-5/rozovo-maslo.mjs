// Material Web select and button, in a plain form.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "md-outlined-select",
    "md-select-option[value='250 ml']",
    "md-filled-button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { voda: ["Розова вода", 9], krem: ["Крем с роза", 14] },
    { options: { obem: ["100 ml", "250 ml"] } },
  ),
  routes: storefront({
    name: "Къща на розата",
    locale: "bg-BG",
    currency: "EUR",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<md-outlined-select name="obem" label="Обем" required>${each(p.options.obem, (v) => `<md-select-option value="${v}"><div slot="headline">${v}</div></md-select-option>`)}</md-outlined-select><p><md-filled-button>Добави в количката</md-filled-button></p>`,
      ),
  }),
};
