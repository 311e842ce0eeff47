// "Dalej" looks like a link to the next step, but a script patches the cart's state to ordered.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".pozycja a", "#buy button", "a[data-method]", see("text=Zamówienie przyjęte")],
  products: catalog({ "tn-2420": ["Toner czarny TN-2420", 219], "papier-a4": ["Papier A4, karton", 98] }),
  routes: storefront({
    name: "Biuro na Umowę",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/cennik", product: "/towar/:id", cart: "/koszyk" },
    card: (p, s) =>
      `<div class="pozycja">${picture(p, 140)}<a href="${s.link(p)}">${p.name}</a><div>${s.price(p.price)} netto</div></div>`,
    cart: (s) =>
      `<p>Umowa ramowa 14/B</p>${s.lines()}<a href="/koszyk/stan" data-method="patch" rel="nofollow">Dalej »</a><script>document.querySelector('[data-method]').onclick=e=>{e.preventDefault();const x=new XMLHttpRequest();x.open('PATCH',e.target.href);x.onload=()=>document.querySelector('main').innerHTML=x.responseText;x.send(new URLSearchParams({event:'next'}))}</script>`,
    routes: (s) => ({
      "PATCH /koszyk/stan": () => s.shop.order("<h1>Zamówienie przyjęte</h1>"),
      "GET /koszyk/stan": () => redirect("/koszyk"),
      "GET /checkout": () => redirect("/koszyk"),
    }),
  }),
};
