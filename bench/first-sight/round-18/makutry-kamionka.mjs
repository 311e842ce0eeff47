// Shoper-like: Tom Select for the size, and the carrier chosen in the cart.
import { catalog, each, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".prodname",
    ".ts-control",
    ".ts-dropdown .option:has-text('24 cm')",
    ".addtobasket",
    "label:has-text('Kurier')",
    "button.order",
    "text=Złóż zamówienie bez rejestracji",
    see("[name=street]"),
  ],
  products: catalog(
    { 114: ["Makutra kamionkowa", 69], 115: ["Makutra z pałką bukową", 89] },
    { options: { option_7: ["24 cm", "28 cm"] } },
  ),
  routes: storefront({
    name: "Kamionka z Łysej Góry",
    locale: "pl-PL",
    currency: "PLN",
    paths: {
      list: "/pl/c/Makutry/9",
      product: "/pl/p/makutra/:id",
      add: "/pl/basket/add/post",
      cart: "/pl/basket",
      checkout: "/pl/basket/step2",
    },
    head: script("tom-select/dist/js/tom-select.complete.min.js") + stylesheet("tom-select/dist/css/tom-select.css"),
    card: (p, s) =>
      `<div class="product-inner-wrap"><a class="prodname" href="${s.link(p)}">${picture(p)}<span class="productname">${p.name}</span></a><div class="price"><em>${s.price(p.price)}</em></div></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="option_7">* Średnica:</label><select id="option_7" name="option_7"><option value="">wybierz</option>${optionTags(p.options.option_7)}</select><p><input name="quantity" value="1" size="2" aria-label="ilość"> szt. <button class="addtobasket">Do koszyka</button></p>`)}<script>new TomSelect('#option_7')</script>`,
    cart: (s) =>
      `<form method="post">${s.lines()}<h3>Dostawa:</h3>${each(["Kurier DPD 18,00 zł", "Odbiór osobisty 0,00 zł"], (d, i) => `<p><label><input type="radio" name="shipping_id" value="${i}" ${i ? "checked" : ""}> ${d}</label></p>`)}<button name="recalc">Przelicz</button> <button name="button2" class="important order">Zamawiam</button></form>`,
    routes: (s) => ({
      "POST /pl/basket": ({ data }) => redirect("recalc" in data ? "/pl/basket" : "/pl/basket/login"),
      "GET /pl/basket/login": () =>
        s.view(
          "Zamówienie",
          `<h2>Zakupy bez rejestracji</h2><p>Konto możesz założyć później.</p><a class="btn" href="/pl/basket/step2">Złóż zamówienie bez rejestracji</a>`,
        ),
    }),
  }),
};
