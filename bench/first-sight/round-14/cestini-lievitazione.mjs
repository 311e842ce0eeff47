// Broken: the add is acknowledged, but the session is never saved and the cart stays empty.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["h3 a", "#buy button", see(".avviso"), "text=Vedi il carrello", see("text=Il carrello è vuoto")],
  products: catalog({ "cestino-tondo": ["Cestino da lievitazione tondo", 17], "telo-lino": ["Telo di lino", 13] }),
  routes: storefront({
    name: "Lievito Madre Shop",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/accessori", product: "/accessori/:id.html", add: "/carrello/aggiungi", cart: "/carrello" },
    card: (p, s) =>
      `<div class="articolo">${picture(p, 200)}<h3><a href="${s.link(p)}">${p.name}</a></h3><strong>${s.price(p.price)}</strong></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        '<label>Q.tà <input type="number" name="quantity" value="1" min="1"></label> <button>Acquista</button>',
      ),
    routes: (s) => ({
      "POST /carrello/aggiungi": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            '<p class="avviso" role="status">Prodotto aggiunto. <a href="/carrello">Vedi il carrello</a></p>',
          ),
        ),
    }),
  }),
};
