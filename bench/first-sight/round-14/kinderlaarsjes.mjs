// Broken: a redesign dropped the size field, which the server still demands.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".tegel a", "#buy button", see("text=Maat is verplicht")],
  products: catalog(
    { kikkerlaars: ["Regenlaars kikker", 24.95], stippenlaars: ["Regenlaars met stippen", 22.95] },
    { options: { maat: ["24", "26", "28"] } },
  ),
  routes: storefront({
    name: "Plassenstampers",
    locale: "nl-BE",
    currency: "EUR",
    paths: { list: "/laarzen/", product: "/laarzen/:id.html", add: "/cart/add/", cart: "/cart/" },
    card: (p, s) =>
      `<div class="tegel"><a href="${s.link(p)}" title="${p.name}">${picture(p)}<span>${p.name}</span></a><div>${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        '<div class="product-configure-options"></div><button>In mijn winkelmandje</button><ul><li>✓ Voor 17 uur besteld, morgen in huis</li></ul>',
      ),
    words: { choose: "Maat is verplicht. Het product is niet toegevoegd." },
  }),
};
