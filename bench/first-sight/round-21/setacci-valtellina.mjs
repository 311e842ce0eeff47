// Cached product pages carry a stale token, so each add is refused with 419.
import { catalog, page, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".scheda a", "text=Metti nel carrello", see("text=Page Expired")],
  products: catalog({
    "setaccio-30": ["Setaccio in faggio 30 cm", 21],
    "setaccio-40": ["Setaccio in faggio 40 cm", 27],
  }),
  routes: storefront({
    name: "Setacci Valtellina",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/catalogo", product: "/articolo/:id", cart: "/carrello", add: "/carrello/aggiungi" },
    card: (p, s) =>
      `<div class="scheda">${picture(p)}<h4>${p.name}</h4>${s.price(p.price)} <a href="${s.link(p)}">Scopri</a></div>`,
    buy: (p, s) =>
      s.addForm(p, `<input type="hidden" name="_token" value="Jd82kq"><button>Metti nel carrello</button>`),
    routes: (s) => ({
      "POST /carrello/aggiungi": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          status(419, page({ title: "Page Expired", css: "", body: "<main><h1>419 | Page Expired</h1></main>" })),
        ),
    }),
  }),
};
