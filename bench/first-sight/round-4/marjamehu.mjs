// Alpine: a stepper, and a minimum of three bottles.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 3,
  solution: [
    "article a",
    "[aria-label=Enemmän]",
    "[aria-label=Enemmän]",
    "text=Lisää koriin",
    "text=Siirry kassalle",
    see("#f-street"),
  ],
  products: catalog({ tyrni: ["Tyrnimehu 0,5 l", 9], mustikka: ["Mustikkamehu 0,5 l", 8] }),
  routes: storefront({
    name: "Marjamehustamo",
    locale: "fi-FI",
    currency: "EUR",
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Vähimmäistilaus 3 kpl</p><button type="button" aria-label="Vähemmän" @click="n=Math.max(1,n-1)">−</button><input name="quantity" x-model.number="n" size="2" aria-label="Määrä"><button type="button" aria-label="Enemmän" @click="n++">+</button> <button>Lisää koriin</button>`,
        'x-data="{n:1}"',
      ),
    cart: (s) =>
      `${s.lines()}<form method="post" action="/cart/update"><input type="number" name="quantity" aria-label="Määrä" value="${s.shop.lines[0].quantity}"><button>Päivitä</button></form>${s.shop.count < 3 ? '<p role="alert">Vähimmäistilaus on 3 kpl.</p>' : '<a href="/checkout">Siirry kassalle</a>'}`,
    routes: (s) => ({
      "GET /checkout": () => (s.shop.count < 3 ? redirect("/cart") : s.checkoutPage()),
      "POST /cart/update": ({ data }) => {
        s.shop.setQuantity(0, data.quantity);
        return redirect("/cart");
      },
    }),
  }),
};
