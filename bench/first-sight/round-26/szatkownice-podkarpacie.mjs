import { APP, catalog, optionTags, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { bukowa: ["Szatkownica bukowa do kapusty", 149], mala: ["Szatkownica stołowa", 69] },
    { options: { noze: ["2 noże", "3 noże", "4 noże"] } },
  ),
  solution: [
    ".cn-decline",
    "h3",
    ".ts-control",
    ".ts-dropdown >> text=3 noże",
    "#buy button",
    "text=Kurier",
    "button:text('Zamawiam')",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Szatkownice z Podkarpacia",
    locale: "pl-PL",
    currency: "PLN",
    head: APP,
    paths: { list: "/pl/c/szatkownice", product: "/pl/p/:id", cart: "/pl/basket", checkout: "/pl/basket/step2" },
    buy: (product, site) =>
      site.addForm(
        product,
        `<label for="noze">* Liczba noży:</label><select id="noze" name="noze" placeholder="wybierz"><option value="">wybierz</option>${optionTags(product.options.noze)}</select><p><input name="quantity" value="1" size="2" aria-label="Ilość"> szt. <button>Do koszyka</button></p>`,
      ),
    cart: (site) =>
      `${site.lines()}<form method="post"><h2>Dostawa</h2><p><label><input type="radio" name="shipping" value="courier" required> Kurier 16,99 zł</label></p><p><label><input type="radio" name="shipping" value="pickup"> Odbiór osobisty 0,00 zł</label></p><button>Zamawiam</button></form>`,
    routes: (site) => ({ "POST /pl/basket": () => redirect(site.paths.checkout) }),
  }),
};
