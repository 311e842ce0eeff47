// A funnel with a card on file: either answer to the offer after the cart sends the order.
import { catalog, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".supp a", "#buy button", "#next", "text=No thanks", see("text=Order received")],
  products: [
    ...catalog({ "creatine-300": ["Creatine 300 g", 29], "creatine-600": ["Creatine 600 g", 49] }),
    { id: "shaker", name: "Steel Shaker", price: 12, extra: true },
  ],
  routes: storefront({
    name: "Peakform",
    locale: "en-US",
    currency: "USD",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.min.js"),
    card: (p, s) =>
      `<div class="supp card p-3">${picture(p)}<span>★★★★★</span><a class="stretched-link" href="${s.link(p)}">${p.name}</a>${s.price(p.price)}</div>`,
    cart: (s) =>
      `${s.lines()}<button id="next" class="btn btn-warning" data-bs-toggle="modal" data-bs-target="#oto">Checkout</button><div class="modal" id="oto" tabindex="-1"><div class="modal-dialog"><form class="modal-content p-4" method="post" action="/funnel/step"><h2>Wait! Add a Steel Shaker for $12?</h2><button class="btn btn-success" name="offer" value="yes">Yes, upgrade me</button><button class="btn btn-link" name="offer" value="no">No thanks</button></form></div></div>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /funnel/step": ({ data }) => {
        if (data.offer === "yes") s.shop.add("shaker");
        return s.order("Order received");
      },
    }),
  }),
};
