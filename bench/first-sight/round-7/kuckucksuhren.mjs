// Slim Select reloads the page with the variant in its address, and only then is there a button.
import { APP, catalog, optionTags, picture, see, storefront } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;
const chooser = (p) => `<form id="variant">${dropdown("werk", "Uhrwerk", p.options.werk)}</form>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    ".ss-main",
    ".ss-option:has-text('8-Tage')",
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { jagd: ["Jagdstück", 389], chalet: ["Chalet-Uhr", 459] },
    { options: { werk: ["1-Tag-Werk", "8-Tage-Werk"] } },
  ),
  routes: storefront({
    name: "Uhrenhaus Triberg",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    paths: { cart: "/warenkorb", checkout: "/bestellvorgang" },
    buy: (p) => `${chooser(p)}<p>Dieser Artikel hat Variationen. Wählen Sie bitte die gewünschte Variation aus.</p>`,
    routes: (s) => ({
      "GET /products/:id": ({ product: p, data }) =>
        p.options.werk.includes(data.werk)
          ? s.view(
              p.name,
              `${picture(p)}<h1>${p.name}, ${data.werk}</h1><p>${s.price(p.price)}</p>${chooser(p)}${s.addForm(p, `<input type="hidden" name="werk" value="${data.werk}"><button>In den Warenkorb</button>`)}`,
            )
          : s.productPage(p),
    }),
  }),
};
