// A collection kiosk in htmx: "Continue as guest" needs no details, and prints the order's ticket.
import { catalog, each, page, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".box button", "text=Checkout", "text=Continue as guest", see("text=Ticket 73")],
  products: catalog({ cod: ["Cod and Chips", 11], haddock: ["Haddock and Chips", 12] }),
  routes: (shop) => {
    const tray = () =>
      shop.count
        ? `<h2 class="subtitle">Your basket</h2>${each(shop.lines, (l) => `<p>${l.quantity} × ${l.name} £${l.price}.00</p>`)}<button class="button is-link" hx-get="/identify">Checkout</button>`
        : "Your basket is empty";
    return {
      "GET /": () =>
        page({
          title: "Pier Head Chippy",
          head: stylesheet("bulma/css/bulma.min.css") + script("htmx.org/dist/htmx.min.js"),
          body: `<main class="section columns" hx-target="#tray"><div class="column"><h1 class="title">Pier Head Chippy</h1>${each(shop.products, (p) => `<div class="box"><h3>${p.name}</h3><p>£${p.price}.00</p><button class="button" hx-post="/basket/${p.id}">Add to basket</button></div>`)}</div><aside id="tray" class="column">${tray()}</aside></main>`,
        }),
      "POST /basket/:id": ({ product }) => {
        shop.add(product.id);
        return tray();
      },
      "GET /identify": () =>
        `<h2 class="subtitle">Have a loyalty card?</h2><p>Scan it now, or</p><button class="button" hx-patch="/session" hx-vals='{"customer":"guest"}'>Continue as guest</button>`,
      "PATCH /session": () =>
        shop.order(`<h2 class="title">Ticket 73</h2><p>We are frying your order. Pay at the counter.</p>`),
    };
  },
};
