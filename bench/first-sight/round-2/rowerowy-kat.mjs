// Error: the add's form posts to an address that the server no longer takes, which answers 405.
import { catalog, optionTags, pick, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["article a", pick("[name=wentyl]", "Presta"), "#buy button", see("text=405")],
  products: catalog(
    { detka: ["Dętka 28 cali", 24.9], "detka-mtb": ["Dętka MTB 29 cali", 29.9] },
    { options: { wentyl: ["Presta", "Schrader"] } },
  ),
  routes: storefront({
    name: "Rowerowy Kąt",
    locale: "pl-PL",
    currency: "PLN",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    paths: { list: "/pl/c/Czesci/14", product: "/pl/p/:id", add: "/pl/basket/add/post", cart: "/pl/basket" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Wentyl <select class="form-select" name="wentyl" required><option value="">wybierz</option>${optionTags(p.options.wentyl)}</select></label> <button class="btn btn-danger">Do koszyka</button>`,
      ),
    routes: (s) => ({
      "POST /pl/basket/add/post": ({ data }) =>
        s.shop.dropAdd(data.id, status(405, "<center><h1>405 Not Allowed</h1></center><hr><center>nginx</center>")),
    }),
  }),
};
