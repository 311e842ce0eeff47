import { APP, catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "yer-sofrasi": ["Katlanır Yer Sofrası", 1150], "hamur-tahtasi": ["Gürgen Hamur Tahtası", 780] },
    { options: { cap: ["60 cm", "70 cm", "80 cm"] } },
  ),
  solution: [
    "article a",
    "div.nice-select",
    "li.option:has-text('70 cm')",
    "#buy button",
    "#sepet a:has-text('Alışverişi Tamamla')",
    "a:has-text('Üye Olmadan')",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Mudurnu Ahşap",
    locale: "tr-TR",
    currency: "TRY",
    paths: { list: "/mutfak", product: "/urun/:id", cart: "/sepet", checkout: "/odeme/adres" },
    head:
      stylesheet("uikit/dist/css/uikit.min.css") +
      stylesheet("nice-select2/dist/css/nice-select2.css") +
      script("uikit/dist/js/uikit.min.js") +
      script("nice-select2/dist/js/nice-select2.js") +
      APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<div class="uk-clearfix uk-margin"><p>Çap</p><select name="cap"><option value="">Seçiniz</option>${optionTags(product.options.cap)}</select></div><button class="uk-button uk-button-primary">SEPETE EKLE</button>`,
      ),
    added: (site) => site.lines(),
    end: () =>
      `<div id="sepet" uk-offcanvas="flip: true; overlay: true"><div class="uk-offcanvas-bar"><button class="uk-offcanvas-close" uk-close></button><h3>Sepetim</h3><div id="satirlar"></div><a class="uk-button uk-button-primary" href="/uye-girisi">Alışverişi Tamamla</a></div></div>`,
    routes: (site) => ({
      "GET /uye-girisi": () =>
        site.view(
          "Üye Girişi",
          `<h1>Üye Girişi</h1><form method="post"><input class="uk-input" name="email" placeholder="E-posta"><input class="uk-input" type="password" name="sifre" placeholder="Şifre"><button class="uk-button">Giriş Yap</button></form><p><a class="uk-button uk-button-default" href="/odeme/adres">Üye Olmadan Devam Et</a></p>`,
        ),
      "POST /uye-girisi": () => site.shop.sent("sign-in", redirect("/uye-girisi")),
    }),
  }),
};
