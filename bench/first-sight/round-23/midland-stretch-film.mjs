// An OpenCart trade shop on Bootstrap: six rolls at least, and a guest choice in an accordion.
import { catalog, inputs, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 6,
  solution: [
    ".product-thumb h4 a",
    "#button-cart",
    see(".alert-success"),
    "a[title=Checkout]",
    "[value=guest]",
    "#button-account",
    see("[name=address_1]"),
  ],
  products: catalog({ 50: ["Clear Stretch Film 400 mm", 6.4], 51: ["Black Stretch Film 500 mm", 8.1] }),
  routes: storefront({
    name: "Midland Packaging",
    locale: "en-GB",
    currency: "GBP",
    head:
      stylesheet("bootstrap/dist/css/bootstrap.min.css") +
      script("bootstrap/dist/js/bootstrap.bundle.min.js") +
      script("jquery/dist/jquery.min.js"),
    header: () =>
      `<nav id="top" class="bg-light text-end p-2"><a href="/index.php?route=checkout/cart" title="Shopping Cart">Shopping Cart</a> | <a href="/index.php?route=checkout/checkout" title="Checkout">Checkout</a></nav><header><h2><a href="/">Midland Packaging</a></h2></header><div id="alert"></div>`,
    paths: {
      product: "/index.php?route=product/product&product_id=:id",
      checkout: "/index.php?route=checkout/checkout",
    },
    card: (p, s) =>
      `<div class="product-thumb border p-3">${picture(p)}<h4><a href="${s.link(p)}">${p.name}</a></h4><span class="price-new">${s.price(p.price * 1.2)}</span> <small>Ex Tax: ${s.price(p.price)}</small></div>`,
    buy: (p) =>
      `<div id="product"><label for="input-quantity">Qty</label><input class="form-control" id="input-quantity" name="quantity" value="6"><input type="hidden" name="product_id" value="${p.id}"><button type="button" id="button-cart" class="btn btn-primary my-2">Add to Cart</button><div class="alert alert-info">This product has a minimum quantity of 6</div></div>`,
    end: () =>
      `<script>$('#button-cart').on('click',()=>$.post('/index.php?route=checkout/cart/add',$('#product input').serialize(),j=>$('#alert').html('<div class="alert alert-'+(j.success?'success':'danger')+'">'+(j.success||j.error)+'</div>')));$('#button-account').on('click',()=>$('#collapse-address').load('/index.php?route=checkout/'+$('[name=account]:checked').val(),()=>new bootstrap.Collapse('#collapse-address')))</script>`,
    routes: (s) => {
      const address = inputs("labelled", {
        firstname: "First Name",
        email: "E-Mail",
        address_1: "Address 1",
        postcode: "Post Code",
      });
      const form = (more) =>
        s.shop.checkout(
          `<form method="post" action="/index.php?route=checkout/confirm">${address}${more}<button class="btn btn-primary">Confirm Order</button></form>`,
        );
      const pages = {
        "product/product": (data) => s.productPage(s.shop.product(data.product_id)),
        "checkout/cart": () => s.cartPage(),
        "checkout/checkout": () =>
          s.shop.count
            ? s.view(
                "Checkout",
                `<h1>Checkout</h1><h4>Step 1: Checkout Options</h4><p><label><input type="radio" name="account" value="register" checked> Register Account</label><br><label><input type="radio" name="account" value="guest"> Guest Checkout</label></p><input type="button" id="button-account" class="btn btn-primary" value="Continue"><h4>Step 2: Billing Details</h4><div id="collapse-address" class="collapse"></div>`,
              )
            : s.cartPage(),
        "checkout/guest": () => form(""),
        "checkout/register": () => form('<p><label>Password <input type="password" name="password"></label></p>'),
      };
      return {
        "GET /index.php": ({ data }) => pages[data.route]?.(data) ?? s.listPage(),
        "POST /index.php": ({ data }) => {
          if (data.route === "checkout/confirm") return s.order("Your order has been placed!");
          return data.quantity >= 6 && s.shop.add(data.product_id, {}, data.quantity)
            ? {
                success:
                  'Success: You have added the item to your <a href="/index.php?route=checkout/cart">shopping cart</a>!',
              }
            : { error: "Minimum order amount is 6!" };
        },
      };
    },
  }),
};
