// Refusal: every add is answered 422, with a SweetAlert2 message that the shop takes no orders.
import { APP, catalog, optionTags, see, status, storefront } from "../kit/index.ts";

const options = { ruling: ["Dotted", "Lined", "Plain"] };
export default {
  expected: "add",
  solution: [
    "article a",
    "text=Add to cart",
    see("text=not accepting orders"),
    ".swal2-confirm",
    "header >> text=Cart",
    see("text=cart is empty"),
  ],
  products: catalog({ a5: ["A5 Clothbound Notebook", 24], pocket: ["Pocket Notebook, set of 3", 14] }, { options }),
  routes: storefront({
    name: "Paper Heron",
    locale: "en-US",
    currency: "USD",
    head: APP,
    structured: true,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label>Ruling <select name="ruling">${optionTags(options.ruling)}</select></label></p><button>Add to cart</button>`,
      ),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          status(422, {
            description: "This item can’t be added to your cart. We are not accepting orders at this time.",
          }),
        ),
    }),
  }),
};
