import { catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 12,
  products: catalog(
    {
      b500: ["Butelka z krachlą 500 ml", 4.2],
      b750: ["Butelka z krachlą 750 ml", 5.1],
      b1000: ["Butelka z krachlą 1 l", 5.9],
    },
    { options: { szklo: ["bezbarwne", "brązowe"] } },
  ),
  solution: [
    "article a",
    ".ts-control",
    ".ts-dropdown .option:has-text('brązowe')",
    "#buy button",
    "main a.button",
    "text=Zamów bez rejestracji",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Krachla Hurt",
    locale: "pl-PL",
    currency: "PLN",
    head: stylesheet("tom-select/dist/css/tom-select.css") + script("tom-select/dist/js/tom-select.complete.min.js"),
    paths: { cart: "/basket", checkout: "/basket/step2" },
    buy: (product, site) =>
      site.addForm(
        product,
        `<label for="szklo">Kolor szkła</label><select id="szklo" name="szklo"><option value="">wybierz</option>${optionTags(product.options.szklo)}</select><p><label>Ilość <input type="number" name="quantity" value="12" min="12" step="12"></label> szt.</p><p>Minimum: 12 szt. (zgrzewka)</p><button>Do koszyka</button><script>new TomSelect("#szklo")</script>`,
      ),
    cart: (site) => `${site.lines()}<a class="button" href="/basket/no-register">Zamawiam</a>`,
    routes: (site) => ({
      "GET /basket/no-register": () =>
        site.view(
          "Logowanie",
          `<div class="grid"><form method="post"><h2>Mam już konto</h2><p><input name="mail" placeholder="E-mail"></p><p><input type="password" name="pass" placeholder="Hasło"></p><button>Zaloguj się</button></form><div><h2>Pierwsze zakupy?</h2><a href="/basket/step2">Zamów bez rejestracji</a></div></div>`,
        ),
      "POST /basket/no-register": () => site.shop.sent("sign-in", redirect("/basket/no-register")),
    }),
  }),
};
