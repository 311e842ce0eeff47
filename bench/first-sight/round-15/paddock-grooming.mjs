// An OpenCart-like shop: every page is index.php, and the checkout starts with register or guest.
import { catalog, each, inputs, money, page, picture, script, see, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-thumb h4 a",
    (tab) => tab.waitForLoadState(),
    "#button-cart",
    ".alert-success a",
    "a.btn-primary:text('Checkout')",
    (tab) => tab.waitForLoadState(),
    "input[value=guest]",
    "#button-account",
    see("[name=address_1]"),
  ],
  products: catalog({ 42: ["Goat Hair Body Brush", 34], 43: ["Dandy Brush", 19], 47: ["Brass Hoof Pick", 12] }),
  routes: (shop) => {
    const nzd = money("en-NZ", "NZD");
    const layout = (title, content) =>
      page({
        title,
        head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
        body: `<nav id="top" class="bg-light p-2 text-end"><a href="/index.php?route=checkout/cart" title="Shopping Cart">Shopping Cart</a> | <a href="/index.php?route=checkout/checkout">Checkout</a></nav><div class="container"><h2><a href="/">Paddock Grooming</a></h2><span id="cart-total">${shop.count} item(s) - ${nzd(shop.total)}</span><div id="content"><h1>${title}</h1>${content}</div></div>`,
      });
    const home = () =>
      layout(
        "Featured",
        `<div class="row">${each(shop.products, (p) => `<div class="product-thumb col">${picture(p)}<h4><a href="/index.php?route=product/product&amp;product_id=${p.id}">${p.name}</a></h4><p class="price">${nzd(p.price)}</p></div>`)}</div>`,
      );
    const cart = () =>
      layout(
        "Shopping Cart",
        shop.count
          ? `<table class="table">${each(shop.lines, (l) => `<tr><td>${l.name}</td><td>${l.quantity}</td><td>${nzd(l.price)}</td></tr>`)}</table><a class="btn btn-light" href="/">Continue Shopping</a> <a class="btn btn-primary" href="/index.php?route=checkout/checkout">Checkout</a>`
          : "Your shopping cart is empty!",
      );
    const details = (more) =>
      shop.checkout(
        `<h4>Step 2: Billing Details</h4>${inputs("labelled", { firstname: "First Name", email: "E-Mail", address_1: "Address 1", postcode: "Post Code", ...more })}<input type="button" class="btn btn-primary" value="Continue">`,
      );
    const controllers = {
      "product/product": ({ product_id }) => {
        const p = shop.product(product_id);
        return layout(
          p.name,
          `${picture(p, 320)}<h2>${nzd(p.price)}</h2><div id="product"><label>Qty <input name="quantity" value="1" size="2"></label><input type="hidden" name="product_id" value="${p.id}"> <button type="button" id="button-cart" class="btn btn-primary">Add to Cart</button></div><script>$('#button-cart').click(()=>$.post('/index.php?route=checkout/cart/add',$('#product input').serialize(),j=>{$('#content').before('<div class="alert alert-success">'+j.success+'</div>');$('#cart-total').text(j.total)}))</script>`,
        );
      },
      "checkout/cart": cart,
      "checkout/checkout": () =>
        shop.count
          ? layout(
              "Checkout",
              `<div id="step"><h4>Step 1: Checkout Options</h4><h2>New Customer</h2><p><label><input type="radio" name="account" value="register" checked> Register Account</label></p><p><label><input type="radio" name="account" value="guest"> Guest Checkout</label></p><input type="button" id="button-account" class="btn btn-primary" value="Continue"></div><p>Step 3: Delivery Method</p><p>Step 4: Confirm Order</p><script>$('#button-account').click(()=>$('#step').load('/index.php?route=checkout/'+$('[name=account]:checked').val()))</script>`,
            )
          : cart(),
      "checkout/guest": () => details(),
      "checkout/register": () => details({ password: "Password" }),
    };
    return {
      "GET /": home,
      "GET /index.php": ({ data }) => (controllers[data.route] ?? home)(data),
      "POST /index.php": ({ data }) =>
        shop.add(data.product_id, {}, data.quantity)
          ? {
              success: `Success: You have added the item to your <a href="/index.php?route=checkout/cart">shopping cart</a>!`,
              total: `${shop.count} item(s) - ${nzd(shop.total)}`,
            }
          : status(422, { error: "Check the quantity" }),
    };
  },
};
