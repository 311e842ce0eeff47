// Greek, in the manner of a cached storefront: the add is enabled late, the count comes by request, and the checkout is masked a while.
import { catalog, each, pause, redirect, script, storefront } from "../kit/index.ts";

const options = { size: ["500ml", "1L", "5L"] };
export default {
  expected: "works",
  solution: [
    "article a",
    "[aria-label='1L']",
    "#product-addtocart-button",
    ".showcart:has-text('1')",
    "#top-cart-btn-checkout",
    "[name=street]",
  ],
  products: catalog(
    { koroneiki: ["Ελαιόλαδο Κορωνέικη", 12.9], agourelaio: ["Αγουρέλαιο Χαλκιδικής", 16.5] },
    { options },
  ),
  routes: storefront({
    name: "Ελαιώνας",
    locale: "el-GR",
    currency: "EUR",
    head: script("jquery/dist/jquery.min.js"),
    structured: true,
    css: ".swatch-option{display:inline-block;border:1px solid #ccc;background:#f0f0f0;padding:6px 12px;margin:6px;cursor:pointer}.selected{outline:2px solid #f50}.loading-mask{position:fixed;inset:0;background:#fffa}#minicart{display:none;position:absolute;top:70px;right:40px;background:#fff;border:1px solid;padding:20px}",
    paths: {
      list: "/ladi.html",
      product: "/ladi/:id.html",
      add: "/checkout/cart/add/uenc/aHR0cA/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    cartLink: () =>
      `<a class="action showcart" href="/checkout/cart/">Το καλάθι μου <span class="counter-number"></span></a><div id="minicart"></div>`,
    buy: (p, s) =>
      `<p>ΣΕ ΑΠΟΘΕΜΑ</p>${s.addForm(p, `<span id="label-size">Συσκευασία</span><div role="listbox" tabindex="0" aria-labelledby="label-size">${each(options.size, (v) => `<div class="swatch-option text" role="option" tabindex="0" aria-checked="false" aria-label="${v}">${v}</div>`)}</div><input type="hidden" name="size"><div class="mage-error"></div><button id="product-addtocart-button" title="Προσθήκη στο Καλάθι" disabled><span>Προσθήκη στο Καλάθι</span></button>`)}<p><a href="#">Προσθήκη στη Λίστα Επιθυμιών</a> <a href="#">Προσθήκη για Σύγκριση</a></p>`,
    added: () => pause(1200).then(() => ({})),
    end: () =>
      `<script>function sections(){$.getJSON('/customer/section/load/',function(c){$('.counter-number').text(c.count||'');$('#minicart').html(c.html)})}sections();setTimeout(function(){$('#product-addtocart-button').prop('disabled',false);$('.loading-mask').remove()},2200);$('.showcart').on('click',function(){$('#minicart').toggle();return false});$('.swatch-option').on('click',function(){$(this).addClass('selected').attr('aria-checked',true).siblings().removeClass('selected').attr('aria-checked',false);$('[name=size]').val($(this).text())});$('#buy').on('submit',function(){var ok=$('[name=size]').val();$('.mage-error').text(ok?'':'Αυτό είναι ένα υποχρεωτικό πεδίο.');if(ok)$.post(this.action,$(this).serialize(),sections);return false})</script>`,
    checkout: (s) =>
      `<div class="loading-mask" role="status">Φόρτωση...</div><h1>Διεύθυνση αποστολής</h1><form method="post">${s.fields()}<p><button>Επόμενο</button></p></form><aside>Σύνοψη παραγγελίας: ${s.shop.count} προϊόν</aside>`,
    routes: (s) => ({
      "GET /customer/section/load/": () =>
        pause(600).then(() => ({
          count: s.shop.count,
          html: s.shop.count
            ? `<button id="top-cart-btn-checkout" onclick="location='/checkout/'">Μετάβαση στο Ταμείο</button>${s.lines()}<a href="/checkout/cart/">Προβολή καλαθιού</a>`
            : s.words.empty,
        })),
      "GET /checkout": () => redirect("/checkout/"),
    }),
  }),
};
