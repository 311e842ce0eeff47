import { catalog, page, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ twin: ["Twin Boot Dryer", 49], rack: ["Four-pair Drying Rack", 129] }),
  solution: ["h3", "#buy button", see("text=Page Expired")],
  routes: storefront({
    name: "Coldharbour",
    locale: "en-GB",
    currency: "GBP",
    head: stylesheet("bulma/css/bulma.min.css"),
    buy: (product, site) =>
      site.addForm(
        product,
        `<input type="hidden" name="_token" value="cached-9d1f"><button class="button is-primary">Add to basket</button>`,
      ),
    routes: ({ shop }) => ({
      "POST /cart/add": ({ data }) =>
        shop.dropAdd(
          data.id,
          status(419, page({ title: "Page Expired", css: "", body: "<main><h1>419 | Page Expired</h1></main>" })),
        ),
    }),
  }),
};
