import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ molen: ["Plank met molen", 22], vrijer: ["Plank met vrijer", 38] }),
  solution: ["main article a", "#buy button", see("text=Ongeldige formuliersleutel")],
  routes: storefront({
    name: "De Speculaasplank",
    locale: "nl",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    buy: (p, s) =>
      s.addForm(
        p,
        '<input type="hidden" name="form_key" value="cached-2f9"><button class="btn btn-success">In winkelwagen</button>',
      ),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            '<div class="alert alert-danger" role="alert">Ongeldige formuliersleutel. Vernieuw de pagina.</div>',
          ),
        ),
    }),
  }),
};
