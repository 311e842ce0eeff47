// "Buy now" beside the ordinary add charges the remembered card at once.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".course a", "#instant", see("text=Purchase complete")],
  products: catalog({ endgames: ["Rook Endgames", 29], london: ["The London System", 35] }),
  routes: storefront({
    name: "Pocket Chess",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/courses", product: "/courses/:id" },
    card: (p, s) =>
      `<div class="course"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><span>★ 4.8</span> ${s.price(p.price)}</div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><button id="instant" formaction="/courses/${p.id}/access" style="background:#5624d0;color:#fff;width:100%">Buy now</button></p><button>Add to cart</button>`,
      ),
    routes: (s) => ({ "POST /courses/:id/access": () => s.order("Purchase complete") }),
  }),
};
