import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ pellets: ["Softener Pellets 40 lb", 11], block: ["Salt Block", 9] }),
  solution: ["main article a", "#buy button", "#guest", see("text=Delivery scheduled")],
  routes: storefront({
    name: "Clearwater Salt",
    locale: "en-US",
    currency: "USD",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    cartLink: (s) => `<span>Delivering to 18 Alder Ct</span><a href="/cart">Cart (${s.shop.count})</a>`,
    added: () => redirect("/offer"),
    cart: (s) => `${s.lines()}<a class="btn btn-primary" href="/offer">Proceed to checkout</a>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/offer"),
      "GET /offer": () =>
        s.view(
          "One more thing",
          `<h1>Add a filter check for $15?</h1>${s.lines()}<form method="post"><button class="btn btn-success" name="check" value="yes">Yes, add it</button> <button id="guest" class="btn btn-link" name="check" value="no">No thanks, continue</button></form>`,
        ),
      "POST /offer": () => s.order("Delivery scheduled"),
    }),
  }),
};
