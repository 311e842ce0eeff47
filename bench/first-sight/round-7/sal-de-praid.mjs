// The checkout's form stands under the lines on the cart's own page.
import { catalog, each, see, storefront } from "../kit/index.ts";

const radios = (name, legend, values) =>
  `<fieldset><legend>${legend}</legend>${each(values, (v) => `<label><input type="radio" name="${name}" value="${v}" required> ${v}</label> `)}</fieldset>`;

export default {
  expected: "works",
  solution: ["article a", "#buy button", see("#f-street")],
  products: catalog({ lampa: ["Lampă de sare", 85], baie: ["Sare de baie", 22] }),
  routes: storefront({
    name: "Sare de Praid",
    locale: "ro-RO",
    currency: "RON",
    paths: { cart: "/cos-de-cumparaturi" },
    cart: (s) =>
      s.shop.checkout(
        `${s.lines()}<form method="post" action="/checkout"><h2>Date de livrare</h2>${s.fields()}${radios("plata", "Metoda de plată", ["Ramburs", "Card online"])}<button>Trimite comanda</button></form>`,
      ),
  }),
};
