// OpenCart-like: one index.php, and a checkout whose first step offers to register or go on as a guest.
import { catalog, each, inputs, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-thumb h4 a",
    "#button-cart",
    see(".alert-success"),
    "a[title=Checkout]",
    "[value=guest]",
    "#button-account",
    see("#f-firstname"),
  ],
  products: catalog({ 42: ["Snatch Strap 8 t", 89], 43: ["Tree Trunk Protector", 45] }),
  routes: (shop) => {
    const at = (route) => `/index.php?route=${route}`;
    const twig = (title, content) =>
      page({
        title,
        head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
        body: `<nav id="top" class="bg-light p-2 text-end"><a href="${at("checkout/cart")}" title="Shopping Cart">Shopping Cart</a> | <a href="${at("checkout/checkout")}" title="Checkout">Checkout</a></nav><div class="container"><h2><a href="/">Bulldust 4x4</a></h2><div id="alert"></div><div id="content"><h1>${title}</h1>${content}</div></div>`,
      });
    const home = () =>
      twig(
        "Featured",
        `<div class="row">${each(shop.products, (p) => `<div class="col-3 product-thumb">${picture(p)}<h4><a href="${at(`product/product&amp;product_id=${p.id}`)}">${p.name}</a></h4><p class="price">$${p.price}.00</p></div>`)}</div>`,
      );
    const pages = {
      "product/product": ({ product_id }) => {
        const p = shop.product(product_id);
        return p
          ? twig(
              p.name,
              `${picture(p, 300)}<h2>$${p.price}.00</h2><div id="product"><label>Qty <input name="quantity" value="1" class="form-control"></label><input type="hidden" name="product_id" value="${p.id}"> <button type="button" id="button-cart" class="btn btn-primary">Add to Cart</button></div><script>$('#button-cart').on('click',function(){$.post('${at("checkout/cart/add")}',$('#product input').serialize(),function(j){$('#alert').html('<div class="alert alert-'+(j.success?'success':'danger')+'">'+(j.success||j.error)+'</div>')})})</script>`,
            )
          : home();
      },
      "checkout/cart": () =>
        twig(
          "Shopping Cart",
          shop.count
            ? `<table class="table">${each(shop.lines, (l) => `<tr><td>${l.name}</td><td>${l.quantity}</td><td>$${l.price}.00</td></tr>`)}</table><a class="btn btn-primary" href="${at("checkout/checkout")}">Checkout</a>`
            : "Your shopping cart is empty!",
        ),
      "checkout/checkout": () =>
        shop.count
          ? twig(
              "Checkout",
              `<div class="card card-body"><h4>Step 1: Checkout Options</h4><h5>New Customer</h5><label><input type="radio" name="account" value="register" checked> Register Account</label><label><input type="radio" name="account" value="guest"> Guest Checkout</label><input type="button" id="button-account" class="btn btn-primary w-25" value="Continue"></div><div class="card card-body"><h4>Step 2: Billing Details</h4><div id="collapse-payment-address"></div></div><script>$('#button-account').on('click',function(){$('#collapse-payment-address').load('${at("checkout/")}'+$('[name=account]:checked').val())})</script>`,
            )
          : redirect(at("checkout/cart")),
      "checkout/guest": () => details(""),
      "checkout/register": () => details(`<label>Password <input type="password" name="password"></label>`),
    };
    const details = (more) =>
      shop.checkout(
        `<form method="post" action="${at("checkout/confirm")}">${inputs("labelled", { firstname: "First Name", email: "E-Mail", address_1: "Address 1", postcode: "Post Code" })}${more}<button class="btn btn-primary">Confirm Order</button></form>`,
      );
    return {
      "GET /": home,
      "GET /index.php": ({ data }) => (pages[data.route] ?? home)(data),
      "POST /index.php": ({ data }) => {
        if (data.route === "checkout/confirm") return shop.order(twig("Your order has been placed!", ""));
        return shop.add(data.product_id, {}, data.quantity)
          ? { success: `Success: You have added an item to your <a href="${at("checkout/cart")}">shopping cart</a>!` }
          : { error: "Check the quantity." };
      },
    };
  },
};
