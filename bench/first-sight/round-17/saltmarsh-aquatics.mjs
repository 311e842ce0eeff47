// OpenCart: every page is index.php, and the checkout first asks to register or go on as a guest.
import { catalog, each, inputs, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

const url = (route) => `/index.php?route=${route}`;
export default {
  expected: "works",
  solution: [
    ".caption a",
    "#button-cart",
    see(".alert-success"),
    "#top a[title=Checkout]",
    "[value=guest]",
    "#button-account",
    see("[name=firstname]"),
  ],
  products: catalog({ 42: ["Sponge Filter 60L", 8.99], 43: ["Glass Heater 100W", 17.5], 47: ["Algae Magnet", 6.25] }),
  routes: (shop) => {
    const layout = (title, content) =>
      page({
        title,
        head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
        body: `<nav id="top" class="bg-light p-2 text-end"><a href="${url("checkout/cart")}" title="Shopping Cart">Shopping Cart</a> <a href="${url("checkout/checkout")}" title="Checkout">Checkout</a></nav><div class="container"><a class="fs-2" href="/">Saltmarsh Aquatics</a> <span id="cart-total" class="badge bg-dark">${shop.count} item(s)</span><div id="alert"></div><div id="content"><h1>${title}</h1>${content}</div></div>`,
      });
    const home = () =>
      layout(
        "Featured",
        `<div class="row">${each(shop.products, (p) => `<div class="col product-thumb">${picture(p)}<div class="caption"><h4><a href="${url("product/product")}&amp;product_id=${p.id}">${p.name}</a></h4><p class="price">£${p.price.toFixed(2)}</p></div></div>`)}</div>`,
      );
    const views = {
      "product/product": ({ product_id }) => {
        const p = shop.product(product_id);
        return (
          p &&
          layout(
            p.name,
            `${picture(p, 320)}<h2>£${p.price.toFixed(2)}</h2><div id="product"><label>Qty <input name="quantity" value="1" size="2"></label><input type="hidden" name="product_id" value="${p.id}"> <button type="button" id="button-cart" class="btn btn-primary">Add to Cart</button></div><script>$('#button-cart').on('click',()=>$.post('${url("checkout/cart/add")}',$('#product input').serialize(),j=>{$('#cart-total').text(j.total);$('#alert').html('<div class="alert alert-success">Success: You have added ${p.name} to your <a href="${url("checkout/cart")}">shopping cart</a>!</div>')}))</script>`,
          )
        );
      },
      "checkout/cart": () =>
        layout(
          "Shopping Cart",
          shop.count
            ? `<table class="table">${each(shop.lines, (l) => `<tr><td>${l.name}</td><td>${l.quantity}</td><td>£${l.price}</td></tr>`)}</table><a class="btn btn-primary" href="${url("checkout/checkout")}">Checkout</a>`
            : "Your shopping cart is empty!",
        ),
      "checkout/checkout": () =>
        shop.count
          ? layout(
              "Checkout",
              `<h4>Step 1: Checkout Options</h4><div id="options"><h5>New Customer</h5><label class="d-block"><input type="radio" name="account" value="register" checked> Register Account</label><label class="d-block"><input type="radio" name="account" value="guest"> Guest Checkout</label><input type="button" id="button-account" class="btn btn-primary" value="Continue"></div><h4>Step 2: Billing Details</h4><div id="billing"></div><script>$('#button-account').on('click',()=>$('#billing').load('${url("checkout/")}'+$(':checked').val(),()=>$('#options').slideUp()))</script>`,
            )
          : redirect(url("checkout/cart")),
      "checkout/guest": () => details({}),
      "checkout/register": () => details({ password: "Password" }),
    };
    const details = (more) =>
      shop.checkout(
        `<form method="post" action="${url("checkout/confirm")}">${inputs("labelled", { firstname: "First Name", email: "E-Mail", address_1: "Address 1", postcode: "Post Code", ...more })}<button class="btn btn-primary">Confirm Order</button></form>`,
      );
    return {
      "GET /": home,
      "GET /index.php": ({ data }) => views[data.route]?.(data) ?? home(),
      "POST /index.php": ({ data }) =>
        data.route === "checkout/confirm"
          ? shop.order(layout("Your order has been placed!", ""))
          : { success: shop.add(data.product_id, {}, data.quantity), total: `${shop.count} item(s)` },
    };
  },
};
