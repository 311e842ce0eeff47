import { APP, catalog, each, redirect, see, storefront } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { "ipek-kese": ["Ham İpek Kese", 249], "kabak-lifi": ["Kabak Lifi Eldiven", 129] },
    { options: { sertlik: ["Yumuşak", "Orta", "Sert"] }, soldOut: ["Yumuşak"] },
  ),
  routes: storefront({
    name: "Ödemiş Kesecisi",
    locale: "tr-TR",
    currency: "TRY",
    head: APP,
    paths: { list: "/banyo", product: "/urun/:id", cart: "/sepetim", checkout: "/siparis/adres" },
    css: ".size_box{display:inline-block;padding:8px 16px;border:1px solid #bbb;cursor:pointer}.nostok{opacity:.4;text-decoration:line-through}.selected{background:#222;color:#fff}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Sertlik: ${each(p.options.sertlik, (v, i) => `<span class="size_box ${i ? "" : "nostok"}">${v}</span> `)}</p><input type="hidden" name="sertlik"><input type="button" class="Addtobasket" value="SEPETE EKLE">`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<p><input placeholder="Hediye çeki kodu"></p><a href="/UyeGiris">Alışverişi Tamamla</a>`,
    routes: (s) => ({
      "GET /UyeGiris": () =>
        s.view(
          "Üye Girişi",
          `<h1>Üye Girişi</h1><form method="post"><input name="mail" placeholder="E-posta"><input type="password" name="sifre" placeholder="Şifre"><button>Giriş Yap</button></form><p><button onclick="location.href='/siparis/adres'">Üye Olmadan Devam Et</button></p>`,
        ),
      "POST /UyeGiris": () => s.shop.sent("sign-in", redirect("/UyeGiris")),
    }),
  }),
  solution: [
    "text=Ham İpek Kese",
    ".size_box:text('Orta')",
    ".Addtobasket",
    ".swal2-confirm",
    "text=Alışverişi Tamamla",
    "text=Üye Olmadan",
    see("#f-email"),
  ],
};
