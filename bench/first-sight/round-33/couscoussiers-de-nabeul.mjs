import { catalog, page, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({
    "cuivre-6l": ["Couscoussier en cuivre 6 L", 119],
    "terre-4l": ["Couscoussier en terre 4 L", 54],
    "inox-8l": ["Couscoussier inox 8 L", 42],
  }),
  solution: [
    "article a",
    "#buy button",
    see("text=Page Expired"),
    (page) => page.goBack(),
    (page) => page.reload(),
    "#buy button",
    see("text=Page Expired"),
  ],
  routes: storefront({
    name: "Comptoir de Nabeul",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/boutique", product: "/produit/:id", add: "/panier/ajouter", cart: "/panier" },
    head: stylesheet("bulma/css/bulma.min.css"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="hidden" name="_token" value="c4chedT0ken"><button class="button is-primary">Ajouter au panier</button>`,
      ),
    routes: (s) => ({
      "POST /panier/ajouter": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          status(
            419,
            page({
              title: "Page Expired",
              css: "main{text-align:center;margin-top:40vh;color:#789}",
              body: "<main>419 | Page Expired</main>",
            }),
          ),
        ),
    }),
  }),
};
