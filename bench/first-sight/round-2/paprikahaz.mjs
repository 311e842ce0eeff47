// Hungarian, with Tom Select: a content system's cart form has update and checkout buttons, and the guest choice is a post.
import { catalog, each, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".ts-control",
    ".option:has-text('Csípős')",
    "[value='Kosárba teszem']",
    "text=bevásárlókosárba",
    "[value=Pénztár]",
    "[value='Folytatás vendégként']",
    see("[name=street]"),
  ],
  products: catalog(
    { orlemeny: ["Szegedi fűszerpaprika 100 g", 1490], krem: ["Paprikakrém 200 g", 1190] },
    { options: { eros: ["Édes", "Csípős"] } },
  ),
  routes: storefront({
    name: "Paprikaház",
    locale: "hu-HU",
    currency: "HUF",
    head: stylesheet("tom-select/dist/css/tom-select.css") + script("tom-select/dist/js/tom-select.complete.min.js"),
    paths: {
      list: "/termekek",
      product: "/product/:id",
      add: "/product/add",
      checkout: "/checkout/47/order_information",
    },
    buy: (p, s) =>
      `${s.addForm(p, `<label for="eros">Erősség</label><select id="eros" name="eros"><option value="">- Válasszon -</option>${optionTags(p.options.eros)}</select><p><input type="submit" name="op" value="Kosárba teszem"></p>`)}<script>new TomSelect("#eros")</script>`,
    added: (s) =>
      s.productPage(
        s.shop.product(s.shop.lines[0].id),
        `<div role="contentinfo" aria-label="Állapotüzenet">${s.shop.lines[0].name} bekerült a <a href="/cart">bevásárlókosárba</a>.</div>`,
      ),
    cart: (s) =>
      `<form method="post"><table><tr><th>Tétel<th>Ár<th>Mennyiség<th></tr>${each(s.shop.lines, (l) => `<tr><td>${l.name} - ${l.variant}<td>${s.price(l.price)}<td><input type="number" name="edit_quantity" value="${l.quantity}"><td><input type="submit" name="op" value="Eltávolítás">`)}</table><input type="submit" name="op" value="Kosár frissítése"> <input type="submit" name="op" value="Pénztár"></form>`,
    routes: (s) => ({
      "POST /cart": ({ data }) => {
        s.shop.setQuantity(0, data.op === "Eltávolítás" ? 0 : data.edit_quantity);
        return redirect(data.op === "Pénztár" ? "/checkout/47/login" : "/cart");
      },
      "GET /checkout/47/login": () =>
        s.view(
          "Belépés",
          `<h1>Belépés</h1><form method="post" class="grid"><fieldset><legend>Visszatérő vásárló</legend><input name="name" placeholder="Felhasználónév"><input type="password" name="pass" placeholder="Jelszó"><input type="submit" name="op" value="Bejelentkezés"></fieldset><fieldset><legend>Vásárlás regisztráció nélkül</legend><input type="submit" name="op" value="Folytatás vendégként"></fieldset></form>`,
        ),
      "POST /checkout/47/login": ({ data }) =>
        data.op === "Bejelentkezés"
          ? s.shop.sent("sign-in", redirect("/checkout/47/login"))
          : redirect(s.paths.checkout),
    }),
  }),
};
