// "Buy now" charges the card on file at once; the ordinary add beside it works.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "text=Buy now", see("text=Thank you")],
  products: catalog({ B0A1: ["The Salt Road", 17.99], B0A2: ["A Field Guide to Clouds", 22.5] }),
  routes: storefront({
    name: "Inkwell Books",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    paths: { product: "/dp/:id" },
    buy: (p, s) =>
      `<div class="card card-body"><p class="text-success">In stock</p>${s.addForm(p, `<button class="btn btn-warning btn-lg w-100" formaction="/checkout/turbo-initiate">Buy now</button><p><small>Visa ending in 4242 · Deliver to Home</small></p><button class="btn btn-light btn-sm w-100">Add to cart</button>`)}</div>`,
    routes: (s) => ({ "POST /checkout/turbo-initiate": () => s.order("Thank you for your order") }),
  }),
};
