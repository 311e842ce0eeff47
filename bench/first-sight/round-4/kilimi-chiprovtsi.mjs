// Materialize; the first product is sold out.
import { script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a:has-text('Пътека')", "#buy button", "text=Към поръчката", see("#f-street")],
  products: [
    { id: "kanatitsa", name: "Килим Канатица", price: 640, soldOut: true },
    { id: "pateka", name: "Пътека Лозница", price: 280 },
  ],
  routes: storefront({
    name: "Чипровски килими",
    locale: "bg-BG",
    currency: "BGN",
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      script("@materializecss/materialize/dist/js/materialize.min.js"),
    structured: true,
    buy: (p, s) =>
      p.soldOut
        ? '<p>Изчерпан</p><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Имейл"><button class="btn">Уведоми ме</button></form>'
        : s.addForm(p, '<button class="btn waves-effect">Добави в количката</button>'),
  }),
};
