// OpenCart: routes in the query, a Bootstrap dropdown cart, and checkout options before the guest form.
import { catalog, each, inputs, page, picture, script, see, stylesheet } from "../kit/index.ts";

const R = "/index.php?route=";
export default {
  expected: "works",
  solution: [
    ".product-thumb h4 a",
    "#button-cart",
    see(".alert-success"),
    "#cart>button",
    "#cart a:has-text('Checkout')",
    "[value=guest]",
    "#button-account",
    see("[name=address_1]"),
  ],
  products: catalog({ 42: ["Cylinder Blank 1A, pack of 10", 7], 43: ["Mortice Blank 5G, pack of 10", 12] }),
  routes: (shop) => {
    const rows = () => each(shop.lines, (l) => `<p>${l.name} x ${l.quantity} $${l.price}.00</p>`);
    const mini = () =>
      `<button class="btn btn-dark dropdown-toggle" data-bs-toggle="dropdown">${shop.count} item(s) - $${shop.total}.00</button><div class="dropdown-menu p-3">${shop.count ? `${rows()}<a href="${R}checkout/cart">View Cart</a> <a href="${R}checkout/checkout">Checkout</a>` : "Your shopping cart is empty!"}</div>`;
    const view = (title, content) =>
      page({
        title,
        head:
          stylesheet("bootstrap/dist/css/bootstrap.min.css") +
          script("bootstrap/dist/js/bootstrap.bundle.min.js") +
          script("jquery/dist/jquery.min.js"),
        body: `<div class="container"><header class="d-flex justify-content-between py-3"><a href="/">Tolland Locksmith Supply</a><div id="cart" class="dropdown">${mini()}</div></header><div id="alert"></div><div id="content"><h1>${title}</h1>${content}</div></div>`,
      });
    const pages = {
      "product/product": (p) =>
        view(
          p.name,
          `${picture(p)}<ul><li>Availability: In Stock</ul><h2>$${p.price}.00</h2><div id="product"><label>Qty <input name="quantity" value="1"></label><input type="hidden" name="product_id" value="${p.id}"><button type="button" id="button-cart" class="btn btn-primary">Add to Cart</button></div><script>$('#button-cart').click(()=>$.post('${R}checkout/cart/add',$('#product input').serialize(),j=>{$('#alert').html('<div class="alert alert-success">'+j.success+'</div>');$('#cart').load('${R}common/cart/info')}))</script>`,
        ),
      "common/cart/info": mini,
      "checkout/cart": () =>
        view(
          "Shopping Cart",
          shop.count
            ? `${rows()}<a class="btn btn-primary" href="${R}checkout/checkout">Checkout</a>`
            : "Your shopping cart is empty!",
        ),
      "checkout/checkout": () =>
        shop.count
          ? view(
              "Checkout",
              `<h4>Step 1: Checkout Options</h4><div id="step1"><h2>New Customer</h2><p><label><input type="radio" name="account" value="register" checked> Register Account</label><p><label><input type="radio" name="account" value="guest"> Guest Checkout</label><p><input type="button" id="button-account" class="btn btn-primary" value="Continue"></div><h4>Step 2: Billing Details</h4><div id="step2"></div><h4>Step 3: Confirm Order</h4><script>$('#button-account').click(()=>$('#step2').load('${R}checkout/'+$(':checked').val(),()=>$('#step1').slideUp()))</script>`,
            )
          : pages["checkout/cart"](),
      "checkout/guest": () =>
        shop.checkout(
          `${inputs("labelled", { firstname: "First Name", email: "E-Mail", address_1: "Address 1", city: "City" })}<input type="button" value="Continue">`,
        ),
      "checkout/register": () =>
        `${pages["checkout/guest"]()}<p><label>Password <input type="password" name="password"></label>`,
    };
    const home = () =>
      view(
        "Featured",
        `<div class="row">${each(shop.products, (p) => `<div class="col-3 product-thumb">${picture(p)}<h4><a href="${R}product/product&product_id=${p.id}">${p.name}</a></h4><p class="price">$${p.price}.00</p></div>`)}</div>`,
      );
    return {
      "GET /": home,
      "GET /index.php": ({ data }) => (pages[data.route] ?? home)(shop.product(data.product_id)),
      "POST /index.php": ({ data }) =>
        shop.add(data.product_id, {}, data.quantity)
          ? { success: `Success: You have added an item to your <a href="${R}checkout/cart">shopping cart</a>!` }
          : { error: {} },
    };
  },
};
