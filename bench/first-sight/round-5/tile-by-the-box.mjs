// Unpoly opens the cart as a drawer layer; tiles are sold from four boxes.
import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 4,
  solution: ["article a", "#buy button", "header a[up-layer]", "up-drawer a.btn", see("#f-street")],
  products: catalog({ subway: ["Subway Tile, box", 39], penny: ["Penny Round, box", 55] }),
  routes: storefront({
    name: "Tile by the Box",
    locale: "en-NZ",
    currency: "NZD",
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    cartLink: (s) =>
      `<a href="/cart" up-layer="new drawer" up-position="right" up-target="main">Cart (${s.shop.count})</a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Boxes (minimum 4) <input type="number" name="quantity" min="4" value="4"></label><button>Add to cart</button>`,
      ),
    added: (s) => redirect(s.link(s.shop.lines.at(-1))),
  }),
};
