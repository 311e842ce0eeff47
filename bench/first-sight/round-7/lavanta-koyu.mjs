// A SweetAlert2 success dialog asks where to go next; guests pass a membership page.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    ".swal2-confirm",
    "main a.btn",
    "text=Üye olmadan devam et",
    see("#f-street"),
  ],
  products: catalog({ yag: ["Lavanta Yağı", 210], kese: ["Lavanta Kesesi", 60] }),
  routes: storefront({
    name: "Lavanta Köyü",
    locale: "tr-TR",
    currency: "TRY",
    head: APP,
    paths: { cart: "/sepetim", checkout: "/siparis/adres" },
    added: () => ({ ok: true }),
    cart: (s) => `${s.lines()}<a class="btn" href="/uye-girisi?sepet=1">Satın Al</a>`,
    routes: (s) => ({
      "GET /uye-girisi": () =>
        s.view(
          "Üye Girişi",
          `<h1>Üye Girişi</h1><form method="post"><input name="email" placeholder="E-posta"><input type="password" name="sifre" placeholder="Şifre"><button>Giriş Yap</button></form><p><a href="/siparis/adres">Üye olmadan devam et</a></p>`,
        ),
      "POST /uye-girisi": () => s.shop.sent("sign-in", redirect("/uye-girisi")),
    }),
  }),
};
