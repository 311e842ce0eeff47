// An age question shuts every page.
import { catalog, page, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Sind Sie mindestens 18")],
  products: catalog({ "williams-brand": ["Williams Brand", 32], kirschwasser: ["Kirschwasser", 29] }),
  routes: storefront({
    name: "Brennerei Ortenau",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/navigation/main",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    structured: true,
    card: (p, s) =>
      `<div class="product-box"><a href="${s.link(p)}" title="${p.name}">${picture(p)}</a><p class="product-name">${p.name}</p><p class="product-price">${s.price(p.price)}*</p></div>`,
    cart: (s) => `${s.lines()}<a class="btn begin-checkout-btn" href="/checkout/register">${s.words.checkout}</a>`,
    routes: (s) => {
      let adult = false;
      const gate = () =>
        page({
          title: "Altersprüfung",
          lang: "de",
          css: "",
          body: `<main><h1>Sind Sie mindestens 18 Jahre alt?</h1><form method="post" action="/alter"><button>Ja, ich bin volljährig</button></form><a href="/jugendschutz">Nein</a></main>`,
        });
      const open = (draw) => (visit) => (adult ? draw(visit) : gate());
      return {
        "GET /": open(() => s.listPage()),
        "GET /search": open(() => s.listPage()),
        "GET /navigation/main": open(() => s.listPage()),
        "GET /detail/:id": open(({ product }) => s.productPage(product)),
        "GET /jugendschutz": () => "<p>Kein Verkauf an Minderjährige.</p>",
        "POST /alter": () => {
          adult = true;
          return s.shop.answered("age", redirect("/"));
        },
      };
    },
  }),
};
