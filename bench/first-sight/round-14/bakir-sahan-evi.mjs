// OpenCart: routes in the query, a Magnific Popup after the add, and a guest radio before the address.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".caption a",
    "#button-cart",
    ".mfp-content .odeme",
    "input[value=guest]",
    "#button-account",
    see("[name=address_1]"),
  ],
  products: catalog({ 51: ["Bakır Sahan 18 cm", 640], 52: ["Bakır Tava 24 cm", 980], 57: ["Kapaklı Sahan", 870] }),
  routes: storefront({
    name: "Sahan Evi",
    locale: "tr-TR",
    currency: "TRY",
    paths: {
      list: "/mutfak",
      product: "/index.php?route=product/product&product_id=:id",
      cart: "/index.php?route=checkout/cart",
      checkout: "/index.php?route=checkout/checkout",
    },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".bildirim{position:relative;background:#fff;width:420px;margin:auto;padding:30px}",
    card: (p, s) =>
      `<div class="product-thumb"><div class="image"><a href="${s.link(p)}">${picture(p)}</a></div><div class="caption"><h4><a href="${s.link(p)}">${p.name}</a></h4><p class="price">${s.price(p.price)}</p></div></div>`,
    buy: (p) =>
      `<ul><li>Ürün Kodu: BS-${p.id}</li><li>Stok Durumu: Stokta var</li></ul><div id="product"><label for="input-quantity">Adet</label> <input name="quantity" value="1" size="2" id="input-quantity"><input type="hidden" name="product_id" value="${p.id}"> <button type="button" id="button-cart">Sepete Ekle</button></div><script>$('#button-cart').on('click', function () { $.post('/index.php?route=checkout/cart/add', $('#product input').serialize(), function (json) { $('#count').text(json.total); $.magnificPopup.open({ tClose: 'Kapat', items: { type: 'inline', src: '<div class="bildirim"><p>' + json.success + '</p><a href="/index.php?route=checkout/cart">Sepete Git</a> · <a class="odeme" href="/index.php?route=checkout/checkout">Kasaya Git</a></div>' } }); }); });</script>`,
    routes: (s) => {
      const pages = {
        "product/product": (data) => s.productPage(s.shop.product(data.product_id) ?? s.shop.products[0]),
        "checkout/cart": () => s.cartPage(),
        "checkout/checkout": () =>
          s.shop.count
            ? s.view(
                "Kasaya Git",
                `<h1>Kasaya Git</h1><h4>Adım 1: Ödeme Seçenekleri</h4><div id="collapse-checkout-option"><label><input type="radio" name="account" value="register" checked> Hesap Oluştur</label><br><label><input type="radio" name="account" value="guest"> Üye Olmadan Devam Et</label><p><input type="button" value="Devam" id="button-account"></p></div><h4>Adım 2: Fatura Bilgileri</h4><div id="collapse-payment-address"></div><script>$('#button-account').on('click', function () { $('#collapse-payment-address').load('/index.php?route=checkout/' + $('[name=account]:checked').val(), function () { $('#collapse-checkout-option').slideUp(); }); });</script>`,
              )
            : s.cartPage(),
        "checkout/guest": () => address(""),
        "checkout/register": () => address('<p><label>Parola <input type="password" name="password"></label></p>'),
      };
      const address = (more) =>
        s.shop.checkout(
          `<form method="post" action="/index.php?route=checkout/confirm">${inputs("labelled", { firstname: "Ad", lastname: "Soyad", email: "E-Posta", address_1: "Adres", city: "İlçe" })}${more}<button>Siparişi Onayla</button></form>`,
        );
      return {
        "GET /index.php": ({ data }) => pages[data.route]?.(data) ?? s.listPage(),
        "POST /index.php": ({ data }) => {
          if (data.route === "checkout/confirm") return s.order();
          const added = s.shop.add(data.product_id, {}, data.quantity);
          return { success: added ? "Başarılı: ürün sepetinize eklendi!" : "Ürün eklenemedi.", total: s.shop.count };
        },
      };
    },
  }),
};
