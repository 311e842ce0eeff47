// OpenCart: a required name, a Choices frame picker and a SweetAlert confirmation.
import { catalog, each, fill, inputs, optionTags, page, picture, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-thumb a",
    fill("#input-option208", "Ada"),
    ".choices",
    ".choices__item--choice:has-text('Oak')",
    "#button-cart",
    ".swal2-confirm",
    see("[name=firstname]"),
  ],
  products: catalog(
    { 42: ["Woodland Name Print", 22], 43: ["Night Sky Name Print", 24] },
    { options: { "option[208]": [], "option[217]": ["Unframed", "Oak"] } },
  ),
  routes: (shop) => {
    const common = (title, content) =>
      page({
        title,
        css: "#content{max-width:620px}",
        head:
          script("sweetalert2/dist/sweetalert2.all.min.js") +
          script("choices.js/public/assets/scripts/choices.min.js") +
          stylesheet("choices.js/public/assets/styles/choices.min.css"),
        body: `<header id="top"><a href="/">Linnet Prints</a><a href="/index.php?route=checkout/cart">Shopping Cart</a><a href="/index.php?route=checkout/checkout">Checkout</a></header><main id="content"><h1>${title}</h1>${content}</main>`,
      });
    const cart = () =>
      common(
        "Shopping Cart",
        shop.count
          ? `${each(shop.lines, (l) => `<p>${l.name} <small>${l.variant}</small> x ${l.quantity} £${l.price}.00</p>`)}<a href="/index.php?route=checkout/checkout" class="btn">Checkout</a>`
          : "Your shopping cart is empty!",
      );
    return {
      "GET /": () =>
        common(
          "Featured",
          `<div class="grid">${each(shop.products, (p) => `<div class="product-thumb"><a href="/index.php?route=product/product&amp;product_id=${p.id}">${picture(p)}${p.name}</a><p class="price">£${p.price}.00</p></div>`)}</div>`,
        ),
      "GET /index.php": ({ data }) => {
        const p = shop.product(data.product_id);
        if (p)
          return common(
            p.name,
            `${picture(p)}<h2>£${p.price}.00</h2><form id="product"><p class="required"><label for="input-option208">Child's name *</label> <input id="input-option208" name="option[208]" maxlength="14"></p><label for="frame">Frame *</label><select id="frame" name="option[217]"><option value="">--- Please Select ---</option>${optionTags(["Unframed", "Oak"])}</select><input type="hidden" name="product_id" value="${p.id}"><p id="error" class="text-danger"></p><button type="button" id="button-cart">Add to Cart</button></form><script>new Choices('#frame',{searchEnabled:false});document.getElementById('button-cart').onclick=async()=>{const j=await(await fetch('/index.php?route=checkout/cart/add',{method:'POST',body:new FormData(product)})).json();error.textContent=j.error||'';if(j.success)Swal.fire({icon:'success',text:j.success,showCancelButton:true,confirmButtonText:'Checkout',cancelButtonText:'Continue'}).then(r=>{if(r.isConfirmed)location='/index.php?route=checkout/checkout'})}</script>`,
          );
        if (data.route !== "checkout/checkout" || !shop.count) return cart();
        return shop.checkout(
          common(
            "Checkout",
            `<form onsubmit="return false"><h2>Your Personal Details</h2><label><input type="radio" name="account" value="1"> Register Account</label><label><input type="radio" name="account" value="0" checked> Guest Checkout</label>${inputs("labelled", { firstname: "First Name", lastname: "Last Name", email: "E-Mail", address_1: "Address 1" })}<button>Continue</button></form>`,
          ),
        );
      },
      "POST /index.php": ({ data }) =>
        shop.add(data.product_id, data)
          ? { success: "You have added the print to your shopping cart!" }
          : { error: "Child's name and frame required!" },
    };
  },
};
