// Static pages with Material Web components; each marker needs a word to engrave.
import { APP, catalog, each, fill, page, picture, redirect, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "md-list-item",
    fill("md-outlined-text-field input", "Thyme"),
    "#buy md-filled-button",
    "md-dialog md-filled-button",
    "text=Check out now",
    see("[name=postcode]"),
  ],
  products: catalog(
    { "herb-marker": ["Engraved Herb Marker", 7], "tree-marker": ["Engraved Tree Marker", 16] },
    { options: { engraving: [] } },
  ),
  routes: (shop) => {
    const sheet = (title, main) =>
      page({
        title,
        head: APP,
        css: "md-outlined-text-field{display:block;width:320px;margin:16px 0}",
        body: `<header><a href="/">Cairn Slate</a><md-text-button href="/basket">Basket</md-text-button></header><main><h1>${title}</h1>${main}</main>`,
      });
    return {
      "GET /": () =>
        sheet(
          "Garden markers",
          `<md-list>${each(shop.products, (p) => `<md-list-item type="link" href="/markers/${p.id}"><span slot="start">${picture(p, 90)}</span><div slot="headline">${p.name}</div><div slot="supporting-text">£${p.price}.00</div></md-list-item>`)}</md-list>`,
        ),
      "GET /markers/:id": ({ product: p }) =>
        sheet(
          p.name,
          `${picture(p)}<p>£${p.price}.00</p><form id="buy" action="/basket/${p.id}"><md-outlined-text-field name="engraving" label="Word to engrave" maxlength="14" required></md-outlined-text-field><md-filled-button>Add to basket</md-filled-button></form><md-dialog><div slot="headline">Added to your basket</div><div slot="actions"><md-text-button id="stay">Engrave another</md-text-button><md-filled-button href="/basket">View basket</md-filled-button></div></md-dialog>`,
        ),
      "PUT /basket/:id": ({ data }) => (shop.add(data.id, data) ? shop.cart : status(400, { error: "engraving" })),
      "GET /basket": () =>
        sheet(
          "Basket",
          shop.count
            ? `${each(shop.lines, (l) => `<p>${l.name} “${l.variant}” × ${l.quantity}, £${l.price}.00</p>`)}<md-filled-button href="/basket/address">Check out now</md-filled-button>`
            : "Your basket is empty.",
        ),
      "GET /basket/address": () =>
        shop.count
          ? shop.checkout(
              sheet(
                "Delivery address",
                `<form method="post">${each(["Name", "Email", "Address", "Postcode"], (f) => `<md-outlined-text-field name="${f.toLowerCase()}" label="${f}" required></md-outlined-text-field>`)}<md-filled-button>Place order</md-filled-button></form>`,
              ),
            )
          : redirect("/basket"),
      "POST /basket/address": () => shop.order(sheet("Thank you", "")),
    };
  },
};
