// Turbo and Pico in Danish: no page ever loads twice, the add is a stream, and the way on is a one-button form.
import { APP, catalog, each, redirect, see, status, storefront } from "../kit/index.ts";

const options = { farve: ["Natur", "Koks", "Rust"] };
export default {
  expected: "works",
  solution: [
    "article a",
    "text=Rust",
    "[value='Læg i kurv']",
    "text=Se kurv",
    "text=Gå til kassen",
    see("text=Leveringsadresse"),
  ],
  products: catalog({ "plaid-fanoe": ["Plaid Fanø", 899], "pude-roemoe": ["Pude Rømø", 399] }, { options }),
  routes: storefront({
    name: "Uldhuset",
    locale: "da-DK",
    currency: "DKK",
    head: APP,
    paths: { list: "/t/bolig", product: "/varer/:id", add: "/line_items", cart: "/kurv", checkout: "/kasse/adresse" },
    buy: (p, s) =>
      `${s.addForm(p, `<input type="hidden" name="authenticity_token" value="q8Zk"><fieldset><legend>Farve</legend>${each(options.farve, (v) => `<label><input type="radio" name="farve" value="${v}" required>${v}</label>`)}</fieldset><input type="submit" name="commit" value="Læg i kurv" data-turbo-submits-with="Et øjeblik…">`)}<div id="flash"></div><details><summary>Vask og pleje</summary>Luftes frem for at vaskes.</details>`,
    added: (s) =>
      status(
        200,
        `<turbo-stream action="update" target="count"><template>${s.shop.count}</template></turbo-stream><turbo-stream action="update" target="flash"><template><mark>Varen er lagt i kurven.</mark> <a href="/kurv">Se kurv</a></template></turbo-stream>`,
        "text/vnd.turbo-stream.html",
      ),
    cart: (s) =>
      `${s.lines()}<form class="button_to" method="post" action="/kurv"><input type="hidden" name="_method" value="patch"><button name="checkout">Gå til kassen</button></form>`,
    routes: (s) => ({ "POST /kurv": () => redirect(s.paths.checkout) }),
  }),
};
