import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 4,
  products: catalog({
    chaber: ["Kafel Chaber 10×10", 24],
    kogut: ["Kafel Kogut 10×10", 27],
    wiatrak: ["Kafel Wiatrak 13×13", 33],
  }),
  solution: ["article a", "#buy button", "#dodano a", "text=Zamawiam", "text=Kupuję bez rejestracji", see("#f-street")],
  routes: storefront({
    name: "Kaflarnia Nieborów",
    locale: "pl-PL",
    currency: "PLN",
    head: APP,
    paths: { product: "/pl/p/:id", cart: "/pl/basket", checkout: "/pl/basket/step2" },
    css: "#dodano{position:fixed;inset:0;background:#0007;display:grid;place-items:center}#dodano[aria-hidden=true]{display:none}#dodano>div{background:#fff;padding:32px}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<p>Minimalna ilość zamówienia: 4 szt.</p><label>Ilość <input type="number" name="quantity" min="4" value="4" required></label> <button>Do koszyka</button>`,
      ),
    added: (site) => site.shop.cart,
    end: () =>
      `<div id="dodano" aria-hidden="true" aria-label="Dodano do koszyka"><div role="document"><h3>Produkt dodany do koszyka</h3><button data-a11y-dialog-hide>Kontynuuj zakupy</button> <a href="/pl/basket">Przejdź do koszyka</a></div></div>`,
    cart: (site) =>
      `${site.lines()}<form action="/pl/basket/login"><p><label><input type="radio" name="shipping" value="kurier" checked> Kurier, 18 zł</label> <label><input type="radio" name="shipping" value="odbior"> Odbiór osobisty</label></p><button>Zamawiam</button></form>`,
    routes: (site) => ({
      "GET /pl/basket/login": () =>
        site.view(
          "Logowanie",
          `<div class="grid"><div><h2>Nie masz konta?</h2><a href="/pl/basket/step2">Kupuję bez rejestracji</a></div><form method="post"><h2>Mam konto</h2><input name="mail" placeholder="E-mail"> <input type="password" name="pass" placeholder="Hasło"> <button>Zaloguj się</button></form></div>`,
        ),
      "POST /pl/basket/login": () => site.shop.sent("sign-in", redirect("/pl/basket/login")),
    }),
  }),
};
