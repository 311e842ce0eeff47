// The checkout loses the cart, and shows it empty.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main a.btn", see("text=on tyhjä")],
  products: catalog({ pyyhe: ["Pellavapyyhe", 28], liina: ["Laudeliina", 35] }),
  routes: storefront({
    name: "Pellavapaja",
    locale: "fi-FI",
    currency: "EUR",
    routes: (s) => ({
      "GET /checkout": () =>
        s.view("Kassa", `<h1>Kassa</h1><p role="alert">Istunto on vanhentunut. ${s.words.empty}.</p>`),
    }),
  }),
};
