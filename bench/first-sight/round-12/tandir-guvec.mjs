// A Flowbite drawer, and a guest link under a sign-in form.
import { APP, catalog, redirect, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    wait(700),
    "#cekmece a",
    "text=Üye olmadan devam et",
    see("[name=street]"),
  ],
  products: catalog({ guvec: ["Toprak Güveç", 420], tava: ["Toprak Tava", 260] }),
  routes: storefront({
    name: "Sorkun Çömlek",
    locale: "tr-TR",
    currency: "TRY",
    added: (s) => s.shop.cart,
    head: stylesheet("flowbite/dist/flowbite.min.css") + APP,
    end: () =>
      `<div id="cekmece" class="fixed top-0 right-0 z-40 h-screen p-4 transition-transform translate-x-full bg-white w-80" tabindex="-1"><h5>Ürün sepetinize eklendi</h5><a href="/uye-girisi?next=odeme">Alışverişi Tamamla</a></div>`,
    cart: (s) => `${s.lines()}<a href="/uye-girisi?next=odeme">Alışverişi Tamamla</a>`,
    routes: (s) => ({
      "GET /uye-girisi": () =>
        s.view(
          "Giriş",
          `<h1>Üye Girişi</h1><form method="post"><input name="email" placeholder="E-posta"><input type="password" name="sifre" placeholder="Şifre"><button>Giriş Yap</button></form><a href="/checkout">Üye olmadan devam et</a>`,
        ),
      "POST /uye-girisi": () => s.shop.sent("sign-in", redirect("/uye-girisi")),
    }),
  }),
};
