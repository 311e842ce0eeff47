import { catalog, each, inputs, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    41: ["Makutra szkliwiona 3 l", 79],
    42: ["Makutra siwa 5 l", 115],
    43: ["Wałek do ucierania", 24],
  }),
  solution: [
    "article a",
    "#buy button",
    ".tingle-btn--primary",
    "text=Kurier DPD",
    "text=Przelew tradycyjny",
    "button:has-text('Zamawiam')",
    "text=Złóż zamówienie",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Garncarnia Medynia",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Makutry/7",
      product: "/pl/p/ceramika/:id",
      add: "/pl/basket/add",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    words: { add: "Do koszyka" },
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<form method="post" action="/pl/basket">${s.lines()}<h3>Dostawa</h3>${each(["Kurier DPD", "Odbiór osobisty"], (v) => `<p><label><input type="radio" name="shipping" value="${v}"> ${v}</label></p>`)}<h3>Płatność</h3>${each(["Przelew tradycyjny", "Za pobraniem"], (v) => `<p><label><input type="radio" name="payment" value="${v}"> ${v}</label></p>`)}<button>Zamawiam</button></form>`,
    end: () =>
      `<script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const c=await(await fetch(e.target.action,{method:'POST',body:new FormData(e.target)})).json();document.getElementById('count').textContent=c.count;const m=new tingle.modal({footer:true,closeLabel:'Zamknij'});m.setContent('<h3>Produkt został dodany do koszyka</h3>');m.addFooterBtn('Kontynuuj zakupy','tingle-btn tingle-btn--default',()=>m.close());m.addFooterBtn('Przejdź do koszyka','tingle-btn tingle-btn--primary',()=>{location='/pl/basket'});m.open()})</script>`,
    routes: (s) => ({
      "POST /pl/basket": ({ data }) =>
        data.shipping && data.payment
          ? redirect("/pl/basket/login")
          : s.cartPage(`<p role="alert">Wybierz sposób dostawy i płatności.</p>`),
      "GET /pl/basket/login": () =>
        s.view(
          "Logowanie",
          `<div class="grid"><section><h2>Zakupy bez rejestracji</h2><p>Nie musisz zakładać konta.</p><a href="/pl/basket/step2">Złóż zamówienie</a></section><form method="post" action="/pl/login"><h2>Mam już konto</h2>${inputs("wrapped", { mail: "E-mail" })}<p><label>Hasło <input type="password" name="pass"></label></p><button>Zaloguj się</button></form></div>`,
        ),
      "POST /pl/login": () => s.shop.sent("sign-in", redirect("/pl/basket/login")),
    }),
  }),
};
