import { APP, catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "kirmizi-yemeni": ["Kırmızı Deri Yemeni", 1450],
      "taba-yemeni": ["Taba Deri Yemeni", 1450],
      carik: ["Bağcıklı Çarık", 1780],
    },
    { options: { numara: ["39", "40", "41", "42"] } },
  ),
  solution: [
    "article a",
    "div.nice-select",
    ".nice-select li[data-value='41']",
    "#sepete-ekle",
    ".swal2-confirm",
    "text=Alışverişi Tamamla",
    "text=Üye Olmadan Devam Et",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Kilis Yemenicisi",
    locale: "tr-TR",
    currency: "TRY",
    paths: { product: "/urun/:id", cart: "/sepet", checkout: "/odeme" },
    head: stylesheet("nice-select2/dist/css/nice-select2.css") + script("nice-select2/dist/js/nice-select2.js") + APP,
    buy: (product, site) =>
      site.addForm(
        product,
        `<p>Numara</p><select name="numara"><option value="">Seçiniz</option>${optionTags(product.options.numara)}</select><p style="clear:both;padding-top:16px"><a id="sepete-ekle" href="javascript:void(0)" style="background:#b22;color:#fff;padding:14px 40px">SEPETE EKLE</a></p>`,
      ),
    added: (site) => site.shop.cart,
    cart: (site) => `${site.lines()}<a href="/uye-girisi">Alışverişi Tamamla</a>`,
    routes: (site) => ({
      "GET /uye-girisi": () =>
        site.view(
          "Üye Girişi",
          `<h1>Üye Girişi</h1><form method="post"><input name="email" placeholder="E-posta"> <input type="password" name="sifre" placeholder="Şifre"> <button>Giriş Yap</button></form><p><button onclick="location.href='/odeme'">Üye Olmadan Devam Et</button></p>`,
        ),
      "POST /uye-girisi": () => site.shop.sent("sign-in", redirect("/uye-girisi")),
    }),
  }),
};
