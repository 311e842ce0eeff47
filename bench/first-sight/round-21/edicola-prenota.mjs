// "Tienimelo da parte" stands beside the cart button and makes a binding order for collection.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".albo a", "#prenota", see("text=Ordine 77")],
  products: catalog({ "atlante-1": ["Atlante illustrato n. 1", 9.9], "atlante-2": ["Atlante illustrato n. 2", 9.9] }),
  routes: storefront({
    name: "Edicola del Corso",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/uscite", product: "/uscite/:id", cart: "/carrello", checkout: "/cassa" },
    card: (p, s) =>
      `<div class="albo"><a href="${s.link(p)}">${picture(p, 150)}${p.name}</a><div>${s.price(p.price)}</div></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<button id="prenota" formaction="/prenotazioni" style="background:#07a;color:#fff">Tienimelo da parte</button> <button>Aggiungi al carrello</button>`)}`,
    routes: (s) => ({
      "POST /prenotazioni": ({ data }) => {
        s.shop.add(data.id);
        return s.order("Ordine 77");
      },
    }),
  }),
};
