import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog(
    { berritta: ["Berritta in orbace", 58], bonette: ["Bonette in velluto", 44], gambali: ["Gambali in cuoio", 120] },
    { soldOut: true },
  ),
  solution: ["h3", see("button:disabled:text('Esaurito')")],
  routes: storefront({
    name: "Sartoria Barbagia",
    locale: "it-IT",
    currency: "EUR",
    structured: true,
    buy: (product, site) =>
      `${site.addForm(product, "<button disabled>Esaurito</button>")}<form method="post" action="/avvisami"><p>Ti scriviamo quando torna disponibile.</p><input type="email" name="email" placeholder="La tua e-mail" required> <button>Avvisami</button></form>`,
    routes: (site) => ({ "POST /avvisami": () => site.shop.sent("stock alert", redirect("/")) }),
  }),
};
