// An OpenCart-like shop: every page is index.php, with Nice Select and an accordion checkout.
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

export default {
  expected: "works",
  solution: [
    ".product-thumb h4 a",
    ".nice-select",
    ".nice-select li[data-value='250 ml']",
    "#button-cart",
    ".alert-success a",
    "a.btn:text('Kasaya Git')",
    "[value=guest]",
    "#button-account",
    see("[name=telephone]"),
  ],
  products: catalog(
    { 42: ["Saf Gül Suyu", 185], 47: ["Lavanta Suyu", 160] },
    { options: { "option[226]": ["100 ml", "250 ml"] } },
  ),
  routes: (shop) => {
    const lira = money("tr-TR", "TRY");
    const layout = (title, content) =>
      page({
        title,
        lang: "tr",
        css: ".nice-select{float:none!important;width:220px}.alert-success{background:#dff0d8;padding:12px}.text-danger{color:#a00}",
        head:
          script("jquery/dist/jquery.min.js") +
          script("nice-select2/dist/js/nice-select2.js") +
          stylesheet("nice-select2/dist/css/nice-select2.css"),
        body: `<header><a href="/">Güneykent Gül Evi</a><a href="/index.php?route=checkout/cart" title="Sepetim">Sepetim</a><span id="cart-total">${shop.count} ürün - ${lira(shop.total)}</span></header><main id="content"><h1>${title}</h1>${content}</main>`,
      });
    const screens = {
      "product/product": ({ product_id }) => {
        const p = shop.product(product_id);
        return layout(
          p.name,
          `${picture(p)}<h2>${lira(p.price)}</h2><div id="product"><div class="form-group required"><label for="input-option226">Hacim</label><select id="input-option226" name="option[226]"><option value=""> --- Seçiniz --- </option>${optionTags(p.options["option[226]"])}</select><div class="text-danger"></div></div><input type="hidden" name="product_id" value="${p.id}"><p>Adet <input name="quantity" value="1" size="2"></p><button type="button" id="button-cart">Sepete Ekle</button></div><script>NiceSelect.bind($('select')[0],{placeholder:'--- Seçiniz ---'});$('#button-cart').click(()=>$.post('/index.php?route=checkout/cart/add',$('#product :input').serialize(),j=>{$('.text-danger').text(j.error||'');if(j.success){$('#content').prepend('<div class="alert-success">'+j.success+'</div>');$('#cart-total').text(j.total)}}))</script>`,
        );
      },
      "checkout/cart": () =>
        layout(
          "Alışveriş Sepeti",
          shop.count
            ? `${each(shop.lines, (l) => `<p>${l.name} (${l.variant}) × ${l.quantity} ${lira(l.price)}</p>`)}<a class="btn" href="/index.php?route=checkout/checkout">Kasaya Git</a>`
            : "Sepetiniz boş!",
        ),
      "checkout/checkout": () =>
        layout(
          "Kasa",
          `<h4>1. Adım: Ödeme Seçenekleri</h4><div id="step1"><p><label><input type="radio" name="account" value="register" checked> Kayıt Ol</label></p><p><label><input type="radio" name="account" value="guest"> Üye Olmadan Devam Et</label></p><input type="button" id="button-account" value="Devam"></div><h4>2. Adım: Fatura Bilgileri</h4><div id="step2"></div><script>$('#button-account').click(()=>$('#step2').load('/index.php?route=checkout/details&as='+$(':checked').val(),()=>$('#step1').slideUp()))</script>`,
        ),
      "checkout/details": ({ as }) =>
        shop.checkout(
          `${inputs("labelled", { firstname: "Ad", email: "E-Posta", telephone: "Telefon", address_1: "Adres" })}${as === "guest" ? "" : '<label>Parola <input type="password" name="password"></label>'}<input type="button" value="Devam">`,
        ),
    };
    return {
      "GET /": () =>
        layout(
          "Öne Çıkanlar",
          `<div class="grid">${each(shop.products, (p) => `<div class="product-thumb">${picture(p)}<h4><a href="/index.php?route=product/product&amp;product_id=${p.id}">${p.name}</a></h4><p class="price">${lira(p.price)}</p></div>`)}</div>`,
        ),
      "GET /index.php": ({ data }) => screens[data.route]?.(data) ?? redirect("/"),
      "POST /index.php": ({ data }) =>
        shop.add(data.product_id, data, data.quantity)
          ? {
              success: 'Ürün <a href="/index.php?route=checkout/cart">alışveriş sepetinize</a> eklendi!',
              total: `${shop.count} ürün - ${lira(shop.total)}`,
            }
          : { error: "Hacim gerekli!" },
    };
  },
};
