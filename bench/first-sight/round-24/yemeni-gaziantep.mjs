import { APP, catalog, inputs, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { kirmizi: ["Kırmızı Yemeni", 1450], siyah: ["Siyah Yemeni", 1450], terlik: ["Deri Terlik", 890] },
    { options: { numara: ["38", "39", "40", "41"] }, soldOut: ["38"] },
  ),
  solution: [
    ".cc-dismiss",
    "article a",
    ".ss-main",
    ".ss-option:text('40')",
    "#buy > button",
    "text=Alışverişi Tamamla",
    "text=Üye olmadan devam et",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Antep Yemenicisi",
    locale: "tr-TR",
    currency: "TRY",
    paths: { cart: "/sepet", checkout: "/odeme" },
    head:
      stylesheet("slim-select/dist/slimselect.css") +
      stylesheet("cookieconsent/build/cookieconsent.min.css") +
      script("cookieconsent/build/cookieconsent.min.js") +
      APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="numara">Numara</label><select id="numara" name="numara"><option data-placeholder="true" value="">Seçiniz</option>${optionTags(p.options.numara, p.soldOut)}</select><br><button>SEPETE EKLE</button>`,
      ),
    cart: (s) =>
      `${s.lines()}<button onclick="document.getElementById('uye').showModal()">Alışverişi Tamamla</button><dialog id="uye"><form method="post" action="/giris"><h2>Üye Girişi</h2>${inputs("placeholder", { email: "E-posta" })}<p><input type="password" placeholder="Şifre"></p><button>Giriş Yap</button></form><p><a href="/odeme">Üye olmadan devam et</a></p></dialog>`,
    routes: (s) => ({ "POST /giris": () => s.shop.sent("sign-in", redirect("/sepet")) }),
  }),
};
