import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { stimmi: ["Stimmi 1 g", 28], bulbi: ["Bulbi da semina", 15], polvere: ["Polvere in bustine", 12] },
    { soldOut: true },
  ),
  solution: ["main article a", see("button:disabled")],
  routes: storefront({
    name: "Zafferano di Navelli",
    locale: "it",
    currency: "EUR",
    structured: true,
    buy: () =>
      `<button disabled>Esaurito</button><form method="post" action="/avvisami"><p>Il nuovo raccolto arriva a novembre.</p><input type="email" name="email" placeholder="La tua e-mail" required> <button>Avvisami</button></form>`,
    routes: (s) => ({ "POST /avvisami": () => s.shop.sent("enquiry", redirect("/")) }),
  }),
};
