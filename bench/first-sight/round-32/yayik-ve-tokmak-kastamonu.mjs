import { APP, catalog, optionTags, redirect, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { ardic: ["Ardıç Yayık", 2450], cam: ["Çam Yayık", 1890], masa: ["Masaüstü Yayık", 990] },
    { options: { hacim: ["5 Litre", "10 Litre", "20 Litre"] } },
  ),
  solution: [
    "article a",
    "div.nice-select",
    ".nice-select li:has-text('10 Litre')",
    "#sepete",
    ".swal2-confirm",
    "text=Alışverişi Tamamla",
    "text=Üye olmadan devam et",
  ],
  routes: storefront({
    name: "Ilgaz Ahşap",
    locale: "tr-TR",
    currency: "TRY",
    paths: { product: "/urun/:id", cart: "/sepet", checkout: "/odeme" },
    head: stylesheet("nice-select2/dist/css/nice-select2.css") + script("nice-select2/dist/js/nice-select2.js") + APP,
    css: ".nice-select{float:none!important}#sepete{display:inline-block;background:#e60;color:#fff;padding:12px 30px;margin-top:16px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="hacim">Hacim</label><select id="hacim" name="hacim"><option value="">Seçiniz</option>${optionTags(p.options.hacim)}</select><a id="sepete" href="javascript:void(0)">SEPETE EKLE</a>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<a href="/uye-girisi?next=odeme">Alışverişi Tamamla</a>`,
    routes: (s) => ({
      "GET /uye-girisi": () =>
        s.view(
          "Üye Girişi",
          `<h1>Üye Girişi</h1><form method="post"><p><input name="email" placeholder="E-posta"></p><p><input type="password" name="sifre" placeholder="Şifre"></p><button>Giriş Yap</button></form><p><a href="/odeme">Üye olmadan devam et</a></p>`,
        ),
      "POST /uye-girisi": () => s.shop.sent("sign-in", redirect("/uye-girisi")),
    }),
  }),
};
