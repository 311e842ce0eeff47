// SweetAlert2 after the add, and a guest link under a sign-in form.
import { APP, catalog, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#buy button",
    ".swal2-confirm",
    "text=Alışverişi Tamamla",
    "text=Üye olmadan devam et",
    see("#f-street"),
  ],
  products: catalog({ aci: ["Acılı Tarhana 1 kg", 240], eriste: ["Ev Eriştesi", 160] }),
  routes: storefront({
    name: "Tarhana Evi",
    locale: "tr-TR",
    currency: "TRY",
    head: script("sweetalert2/dist/sweetalert2.all.min.js") + APP,
    paths: { cart: "/sepet", checkout: "/odeme" },
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<a href="/uye-girisi">Alışverişi Tamamla</a>`,
    routes: (s) => ({
      "GET /uye-girisi": () =>
        s.view(
          "Giriş",
          `<h1>Üye Girişi</h1><form method="post"><input name="email" placeholder="E-posta"><input type="password" name="p" placeholder="Şifre"><button>Giriş Yap</button></form><a href="/odeme">Üye olmadan devam et</a>`,
        ),
      "POST /uye-girisi": () => s.shop.sent("sign-in", redirect("/uye-girisi")),
    }),
  }),
};
