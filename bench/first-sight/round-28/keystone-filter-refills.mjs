import { catalog, see, storefront } from "../kit";

export default {
  expected: "orders",
  products: catalog({ merv11: ["MERV 11 Furnace Filter", 22], merv13: ["MERV 13 Furnace Filter", 29] }),
  routes: storefront({
    name: "Keystone Air",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (p) =>
      `<form method="post" action="/instant"><input type="hidden" name="id" value="${p.id}"><p>In stock. Arrives Thursday.</p><button>Buy now</button><p><small>Ships to your unit on file.</small></p></form>`,
    routes: (s) => ({ "POST /instant": () => s.order("Order placed") }),
  }),
  solution: ["text=MERV 11", "text=Buy now", see("text=Order placed")],
};
