// Polish, with Tingle after the add, a carrier already chosen on the cart, and buying without registering.
import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#buy button",
    "text=Przejdź do koszyka",
    "text=Przejdź dalej",
    "text=Zakupy bez rejestracji",
    see("[name=street]"),
  ],
  products: catalog({ 1841: ["Kołowrotek Śniardwy 3000", 219], 1842: ["Podbierak składany", 79] }),
  routes: storefront({
    name: "Wędkarz Mazury",
    locale: "pl-PL",
    currency: "PLN",
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
    paths: {
      list: "/pol_m_Spinning-12.html",
      product: "/product-pol-:id.html",
      add: "/basketchange.php",
      cart: "/basketedit.php",
      checkout: "/client-new.php",
    },
    buy: (p, s) =>
      `<p>Produkt dostępny w dużej ilości. Zamów do 14:00, wyślemy dzisiaj.</p>${s.addForm(p)}<a href="/info/about">Zapytaj o produkt</a><script>buy.onsubmit=async e=>{e.preventDefault();await fetch(buy.action,{method:"POST",body:new FormData(buy)});const m=new tingle.modal({footer:true,closeLabel:"Zamknij"});m.setContent("<h3>Produkt dodany do koszyka</h3>${p.name}");m.addFooterBtn("Kontynuuj zakupy","tingle-btn",()=>m.close());m.addFooterBtn("Przejdź do koszyka","tingle-btn tingle-btn--primary",()=>location="${s.paths.cart}");m.open()}</script>`,
    added: () => ({}),
    cart: (s) =>
      `${s.lines()}<p>Do darmowej dostawy brakuje ${s.price(30)}</p><form action="/signin.php"><label><input type="radio" name="d" value="1" checked> Kurier</label><label><input type="radio" name="d" value="2"> Odbiór osobisty</label><p><button>Przejdź dalej</button></p></form>`,
    routes: (s) => ({
      "GET /signin.php": () =>
        s.view(
          "Logowanie",
          `<h2>Zaloguj się</h2><form><input name="login" placeholder="Login"><input type="password" placeholder="Hasło"><button>Zaloguj się</button></form><h2>Pierwsze zakupy?</h2><a href="/client-new.php?onceorder=true">Zakupy bez rejestracji</a>`,
        ),
    }),
  }),
};
