// The only button on a story charges the reader's stored wallet.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".cover", "text=Buy now", see("text=Now in your library")],
  products: catalog({ ferry: ["The Last Ferry (EPUB)", 2.99], orchard: ["Orchard Hours (EPUB)", 3.49] }),
  routes: storefront({
    name: "Sidecar Stories",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/read/:id" },
    cartLink: () => "<span>Wallet: $20.00</span>",
    card: (p, s) =>
      `<a class="cover" href="${s.link(p)}">${picture(p, 180)}<cite>${p.name}</cite> ${s.price(p.price)}</a>`,
    buy: (p) =>
      `<form method="post" action="/library/${p.id}"><button>Buy now</button></form><small>Delivered at once to your reader.</small>`,
    routes: (s) => ({ "POST /library/:id": () => s.order("Now in your library") }),
  }),
};
