// No payment method is switched on, so the checkout sends everyone back to the basket.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".prodname", ".addtobasket", "button.order", see(".alert-error")],
  products: catalog({ delta: ["Latawiec Delta 160", 129], skrzynkowy: ["Latawiec skrzynkowy", 99] }),
  routes: storefront({
    name: "Latawce Bałtyk",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Latawce/13",
      product: "/pl/p/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    css: ".alert-error{background:#f2dede;color:#a22;padding:12px}",
    card: (p, s) =>
      `<div class="product-inner-wrap">${picture(p)}<a class="prodname" href="${s.link(p)}">${p.name}</a><p>Cena: <em>${s.price(p.price)}</em></p></div>`,
    buy: (p, s) => s.addForm(p, `<p>Wysyłka w: 24 godziny</p><button class="addtobasket btn-red">Do koszyka</button>`),
    cart: (s) => `<form action="/pl/basket/step2">${s.lines()}<button class="important order">Zamawiam</button></form>`,
    routes: (s) => ({
      "GET /pl/basket/step2": () => redirect("/pl/basket/error"),
      "GET /pl/basket/error": () =>
        s.cartPage(
          `<p class="alert-error" role="alert">Błąd: brak dostępnych form płatności. Nie można złożyć zamówienia.</p>`,
        ),
    }),
  }),
};
