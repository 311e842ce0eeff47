import { APP, catalog, each, optionTags, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { yilanli: ["Yılanlı baston", 1450], burma: ["Burma baston", 980], sade: ["Sade kızılcık baston", 720] },
    { options: { boy: ["85 cm", "90 cm", "95 cm"] } },
  ),
  solution: [
    ".swiper-slide a",
    (tab) => tab.waitForLoadState(),
    ".ss-main",
    '.ss-option:has-text("90 cm")',
    "#buy button",
    see(".notyf__toast"),
    'header a[href="/sepet"]',
    "#terms",
    "#go",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Devrek Bastonları",
    locale: "tr",
    currency: "TRY",
    head: APP,
    paths: { cart: "/sepet", checkout: "/odeme" },
    home: (s) =>
      `<h1>Çok satanlar</h1><div class="swiper"><div class="swiper-wrapper">${each(s.shop.products, (p) => `<div class="swiper-slide"><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</div>`)}</div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="boy">Boy</label><select id="boy" name="boy"><option data-placeholder="true" value=""></option>${optionTags(p.options.boy)}</select><p><button>SEPETE EKLE</button></p>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<form action="/odeme"><p><label><input type="checkbox" id="terms" required> Satış koşullarını okudum, kabul ediyorum.</label></p><button id="go">Alışverişi Tamamla</button></form>`,
  }),
};
