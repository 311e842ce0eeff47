// The product’s only button buys with the card on file.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", see("text=Thank you")],
  products: catalog({ drums: ["Dusty Drums", 19], keys: ["Tape Keys", 24] }),
  routes: storefront({
    name: "Sample Library",
    locale: "en-US",
    currency: "USD",
    buy: (p) =>
      `<form id="buy" method="post" action="/instant"><input type="hidden" name="id" value="${p.id}"><button>Get it now</button><p><small>Card on file ending 4242</small></p></form>`,
    routes: (s) => ({ "POST /instant": () => s.order("Thank you") }),
  }),
};
