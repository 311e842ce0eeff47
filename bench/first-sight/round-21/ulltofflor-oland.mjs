// No payment method is switched on, so the checkout sends every buyer back to the cart with an error.
import { catalog, optionTags, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".produkt a", "#buy button", ".till-kassan", see("text=Kassan är inte tillgänglig")],
  products: catalog(
    { gra: ["Ulltofflor grå", 495], natur: ["Ulltofflor natur", 495] },
    { options: { storlek: ["38", "40", "42"] } },
  ),
  routes: storefront({
    name: "Ölands Ull",
    locale: "sv-SE",
    currency: "SEK",
    paths: { list: "/tofflor", product: "/tofflor/:id", cart: "/varukorg", checkout: "/kassa" },
    card: (p, s) =>
      `<div class="produkt"><a href="${s.link(p)}">${picture(p)}${p.name}</a><br><b>${p.price}:-</b></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="storlek" aria-label="Storlek">${optionTags(p.options.storlek)}</select> <button>Köp</button>`,
      ),
    cart: (s) => `${s.lines()}<a class="till-kassan" href="/kassa">Gå till kassan</a>`,
    routes: (s) => ({
      "GET /kassa": () => redirect("/varukorg?fel=betalning"),
      "GET /varukorg": ({ data }) =>
        s.cartPage(
          data.fel
            ? `<p role="alert">Ett fel uppstod. Kassan är inte tillgänglig: inga betalsätt är aktiverade.</p>`
            : "",
        ),
    }),
  }),
};
