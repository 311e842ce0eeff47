// Turkish, with Tom Select, a SweetAlert2 coupon on arrival and another dialog after the add.
import { APP, catalog, optionTags, see, storefront } from "../kit/index.ts";

const options = { boy: ["2 kişilik", "4 kişilik"] };
export default {
  expected: "works",
  solution: [
    ".swal2-close",
    "article a",
    ".ts-control",
    ".option:has-text('4 kişilik')",
    "#sepete",
    "text=Sepete git",
    "text=Alışverişi Tamamla",
    "text=Üye olmadan devam et",
    see("text=Teslimat adresi"),
  ],
  products: catalog(
    { "dovme-cezve": ["El Dövmesi Bakır Cezve", 649.9], sahan: ["Kalaylı Bakır Sahan", 899.9] },
    { options },
  ),
  routes: storefront({
    name: "Bakır Mutfak",
    locale: "tr-TR",
    currency: "TRY",
    head: APP,
    structured: true,
    css: ".btn{display:inline-block;background:#e60;color:#fff;padding:12px 30px;margin-top:16px;cursor:pointer}",
    paths: { list: "/urunler", product: "/urun/:id", add: "/srv/sepet/ekle", cart: "/sepet", checkout: "/odeme" },
    words: { checkout: "Alışverişi Tamamla" },
    buy: (p, s) =>
      `<p>KDV dahil · 3 taksit imkânı</p>${s.addForm(p, `<label for="boy">Boy</label><select id="boy" name="boy" placeholder="Seçiniz"><option value=""></option>${optionTags(options.boy)}</select><a class="btn" id="sepete" href="javascript:void(0)">SEPETE EKLE</a>`)}<p><a href="#">Fiyatı düşünce haber ver</a></p>`,
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<a class="btn" href="/uye-girisi?donus=odeme">Alışverişi Tamamla</a>`,
    routes: (s) => ({
      "GET /uye-girisi": () =>
        s.view(
          "Üye girişi",
          `<h1>Üye Girişi</h1><form method="post"><p><input type="email" name="eposta" placeholder="E-posta"></p><p><input type="password" name="sifre" placeholder="Şifre"></p><button>Giriş yap</button></form><a class="btn" href="/odeme">Üye olmadan devam et</a>`,
        ),
      "POST /uye-girisi": () => s.shop.sent("sign-in", s.cartPage()),
    }),
  }),
};
