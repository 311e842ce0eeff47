// OpenCart: every page is a route of index.php, with a styled select and a toast.
import {
  catalog,
  each,
  inputs,
  money,
  optionTags,
  page,
  picture,
  redirect,
  script,
  see,
  stylesheet,
} from "../kit/index.ts";

const lira = money("tr-TR", "TRY");
const tema = (icerik) =>
  page({
    title: "Sefer Tası Dünyası",
    lang: "tr",
    css: "#product .nice-select{float:none;width:220px}",
    head:
      stylesheet("nice-select2/dist/css/nice-select2.css") +
      script("nice-select2/dist/js/nice-select2.js") +
      stylesheet("notyf/notyf.min.css") +
      script("notyf/notyf.min.js"),
    body: `<header><a href="/">Sefer Tası Dünyası</a><a href="/index.php?route=checkout/cart">Sepetim</a><a href="/index.php?route=checkout/checkout">Kasaya Git</a></header><main id="content">${icerik}</main>`,
  });
export default {
  expected: "works",
  solution: [
    ".product-thumb a",
    "div.nice-select",
    "li.option:has-text('3 katlı')",
    "#button-cart",
    see(".notyf__toast"),
    "text=Sepetim",
    "main >> text=Kasaya Git",
    "[value=guest]",
    "#button-account",
    see("[name=telephone]"),
  ],
  products: catalog(
    { 50: ["Çelik Sefer Tası", 640], 53: ["Emaye Sefer Tası", 790] },
    { options: { "option[227]": ["2 katlı", "3 katlı"] } },
  ),
  routes: (shop) => {
    const home = () =>
      tema(
        `<h3>Öne Çıkanlar</h3><div class="grid">${each(shop.products, (p) => `<div class="product-thumb">${picture(p)}<h4><a href="/index.php?route=product/product&product_id=${p.id}">${p.name}</a></h4>${lira(p.price)}</div>`)}</div>`,
      );
    const pages = {
      "product/product": (p) =>
        p
          ? tema(
              `<h1>${p.name}</h1>${picture(p)}<h2>${lira(p.price)}</h2><form id="product"><label for="kat">* Kat sayısı</label><select id="kat" name="option[227]"><option value="">--- Seçiniz ---</option>${optionTags(p.options["option[227]"])}</select><input type="hidden" name="product_id" value="${p.id}"><p><label>Adet <input name="quantity" value="1"></label></p><button type="button" id="button-cart">Sepete Ekle</button></form><script>NiceSelect.bind(kat,{placeholder:'--- Seçiniz ---'});const n=new Notyf({duration:4000});document.getElementById('button-cart').onclick=async()=>{const j=await(await fetch('/index.php?route=checkout/cart/add',{method:'POST',body:new URLSearchParams(new FormData(product))})).json();j.success?n.success(j.success):n.error(j.error)}</script>`,
            )
          : home(),
      "checkout/cart": () =>
        tema(
          `<h1>Alışveriş Sepeti</h1>${shop.count ? `${each(shop.lines, (l) => `<p>${l.name} (${l.variant}) x ${l.quantity}</p>`)}<p>Toplam: ${lira(shop.total)}</p><a href="/index.php?route=checkout/checkout">Kasaya Git</a>` : "Sepetiniz boş!"}`,
        ),
      "checkout/checkout": () =>
        shop.count
          ? tema(
              `<h1>Kasa</h1><h4>Adım 1: Ödeme Seçenekleri</h4><label><input type="radio" name="account" value="register" checked> Hesap oluştur</label><label><input type="radio" name="account" value="guest"> Üye olmadan devam et</label><input type="button" id="button-account" value="Devam" onclick="fetch('/index.php?route=checkout/'+document.querySelector('[name=account]:checked').value).then(r=>r.text()).then(h=>adim.innerHTML=h)"><h4>Adım 2: Fatura Bilgileri</h4><div id="adim"></div>`,
            )
          : redirect("/index.php?route=checkout/cart"),
      "checkout/guest": () => details(""),
      "checkout/register": () => details(`<input type="password" name="password" placeholder="Parola" required>`),
    };
    const details = (extra) =>
      shop.checkout(
        `<form method="post" action="/index.php?route=checkout/confirm">${inputs("wrapped", { firstname: "Adınız", email: "E-Posta", telephone: "Telefon", address_1: "Adres" })}${extra}<button>Siparişi Onayla</button></form>`,
      );
    return {
      "GET /": home,
      "GET /index.php": ({ data }) => (pages[data.route] ?? home)(shop.product(data.product_id)),
      "POST /index.php": ({ data }) => {
        if (data.route === "checkout/confirm") return shop.order(tema("Siparişiniz alındı."));
        return shop.add(data.product_id, data, data.quantity)
          ? { success: "Ürün sepetinize eklendi!" }
          : { error: "Kat sayısı gerekli!" };
      },
    };
  },
};
