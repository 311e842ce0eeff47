// htmx swaps the button for a link, and the cart asks for a delivery method first.
import { catalog, each, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "#buy a",
    "text=Kurier",
    "main form button",
    see("[name=street]"),
  ],
  products: catalog({ makutra: ["Makutra 3 l", 79], dzban: ["Dzban kaszubski", 95] }),
  routes: storefront({
    name: "Garncarnia Chmielno",
    locale: "pl-PL",
    currency: "PLN",
    paths: { product: "/produkt/:id", cart: "/koszyk", checkout: "/zamowienie/dane", add: "/koszyk/dodaj" },
    head: script("htmx.org/dist/htmx.min.js"),
    buy: (p, s) => s.addForm(p, `<button>Do koszyka</button>`, `hx-post="/koszyk/dodaj"`),
    added: (s) =>
      `<p>Dodano. <a href="/koszyk">Zobacz koszyk</a></p><span id="count" hx-swap-oob="true">${s.shop.count}</span>`,
    cart: (s) =>
      `${s.lines()}<form action="/zamowienie/dane"><h2>Dostawa</h2>${each(["Kurier 16 zł", "Odbiór osobisty 0 zł"], (v, i) => `<p><label><input type="radio" name="dostawa" value="${i}" required> ${v}</label></p>`)}<button>Zamawiam</button></form>`,
  }),
};
