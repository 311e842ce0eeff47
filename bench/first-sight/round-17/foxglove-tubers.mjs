// A stock import set everything to zero.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".grid-product__link", see("button:disabled:has-text('Sold Out')")],
  products: catalog(
    {
      "cafe-au-lait": ["Dahlia ‘Café au Lait’", 12],
      cornel: ["Dahlia ‘Cornel Bronze’", 10],
      ivanetti: ["Dahlia ‘Ivanetti’", 10],
    },
    { soldOut: true },
  ),
  routes: storefront({
    name: "Foxglove Farm",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/collections/tubers" },
    card: (p, s) =>
      `<div class="grid-product"><div class="grid-product__tag">Sold Out</div><a class="grid-product__link" href="${s.link(p)}">${picture(p, 260)}<div>${p.name}</div>${s.price(p.price)}</a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<button name="add" class="btn--full" disabled>Sold Out</button>`)}<form method="post" action="/back-in-stock"><p>Hear when it’s back</p><input type="email" name="email" placeholder="Email"><button>Notify me</button></form>`,
    routes: (s) => ({ "POST /back-in-stock": () => s.shop.sent("stock alert", redirect("/")) }),
  }),
};
