// The add is confirmed, but the session is lost and the cart stays empty.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [
    ".product-block a",
    "#buy button",
    see("text=is toegevoegd"),
    ".melding a",
    see("text=Je winkelwagen is leeg"),
  ],
  products: catalog({ bamboe: ["Windgong bamboe", 24.5], koper: ["Windgong koper", 49] }),
  routes: storefront({
    name: "Klank in de Tuin",
    locale: "nl-BE",
    currency: "EUR",
    paths: { product: "/nl/:id.html", cart: "/nl/cart/" },
    css: ".melding{background:#dff0d8;padding:14px}",
    card: (p, s) =>
      `<div class="product-block"><a href="${s.link(p)}" title="${p.name}">${picture(p)}${p.name}</a><p>${s.price(p.price)} Incl. btw</p></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Op voorraad</p><input name="quantity" value="1" size="2" aria-label="Aantal"> <button>Toevoegen aan winkelwagen</button>`,
      ),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<p class="melding">Het product is toegevoegd. <a href="/nl/cart/">Bekijk winkelwagen</a></p>`,
          ),
        ),
    }),
  }),
};
