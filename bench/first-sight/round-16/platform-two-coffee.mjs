// A kiosk menu where "Checkout" sends the ticket to the counter, to be paid on pickup.
import { catalog, each, page, picture, script, see, status } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".menu-row button", "#ticket button", see("text=Ticket 41")],
  products: catalog({ "flat-white": ["Flat White", 3.4], "cinnamon-bun": ["Cinnamon Bun", 2.9] }),
  routes: (shop) => {
    const ticket = () =>
      `<h2>Your cart</h2>${each(shop.lines, (l) => `<p>${l.quantity} × ${l.name}</p>`)}${shop.count ? '<button hx-post="/ticket/checkout" hx-target="#ticket">Checkout</button>' : "<p>Nothing yet.</p>"}`;
    return {
      "GET /": () =>
        page({
          title: "Platform Two Coffee",
          css: "#ticket{background:#f5eee2;padding:20px;width:280px}",
          head: script("htmx.org/dist/htmx.min.js"),
          body: `<main class="grid"><section><h1>Platform Two Coffee</h1>${each(shop.products, (p) => `<div class="menu-row">${picture(p, 90)}<h3>${p.name}</h3>£${p.price.toFixed(2)} <button hx-post="/ticket/items/${p.id}" hx-target="#ticket">Add to cart</button></div>`)}</section><aside id="ticket">${ticket()}</aside></main>`,
        }),
      "POST /ticket/items/:id": ({ product }) => (shop.add(product.id) ? ticket() : status(404, "")),
      "POST /ticket/checkout": () => shop.order("<h2>Ticket 41</h2><p>We're making it now. Pay at the counter.</p>"),
    };
  },
};
