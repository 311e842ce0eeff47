// Cached product pages carry an expired form token, so every add is refused.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".productbox a", "button[name=inWarenkorb]", see("text=CSRF-Token")],
  products: catalog({ huhn: ["Eierwärmer Huhn", 8.9], zipfel: ["Eierwärmer Zipfelmütze", 6.9] }),
  routes: storefront({
    name: "Strickstube Erna",
    locale: "de-AT",
    currency: "EUR",
    paths: {
      list: "/Kueche",
      product: "/Eierwaermer-:id",
      add: "/warenkorb.php",
      cart: "/Warenkorb",
      checkout: "/Bestellvorgang",
    },
    card: (p, s) =>
      `<div class="productbox productbox-column"><a href="${s.link(p)}">${picture(p)}<div class="productbox-title">${p.name}</div></a><div class="price_wrapper">${s.price(p.price)} *</div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="hidden" name="jtl_token" value="03be77"><input type="number" name="anzahl" value="1" aria-label="Menge"> Stk <button name="inWarenkorb">In den Warenkorb</button>`,
      ),
    routes: (s) => ({
      "POST /warenkorb.php": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          status(
            403,
            s.view(
              "Fehler",
              `<div class="alert-danger" role="alert">Ungültiger CSRF-Token. Der Artikel konnte nicht in den Warenkorb gelegt werden.</div>`,
            ),
          ),
        ),
    }),
  }),
};
