import { catalog, each, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "ranch-hand": ["Ranch Hand Fence Stretcher", 74.99],
      "chain-grab": ["Chain Grab Strainer", 98],
      "woven-wire-bar": ["Woven Wire Stretcher Bar", 129],
    },
    { options: { jaw: ["Smooth wire", "Barbed wire"] } },
  ),
  solution: [
    "text=Quick view",
    ".reveal >> text=Barbed wire",
    ".reveal [type=submit]",
    ".reveal >> text=Proceed to checkout",
    see("#email"),
  ],
  routes: storefront({
    name: "Bighorn Ranch Supply",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/fencing/", product: "/fencing/:id/", add: "/remote/v1/cart/add", cart: "/cart.php" },
    head:
      stylesheet("foundation-sites/dist/css/foundation.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("foundation-sites/dist/js/foundation.min.js"),
    card: (p, s) =>
      `<article class="card" style="width:240px"><a href="${s.link(p)}">${picture(p)}</a><button class="button hollow small quickview" data-product-id="${p.id}">Quick view</button><h5><a href="${s.link(p)}">${p.name}</a></h5>${s.price(p.price)}</article>`,
    buy: form,
    added: (s) =>
      `<h3>Ok, ${s.shop.count} item is in your cart. What’s next?</h3>${s.lines()}<a class="button" href="/checkout">Proceed to checkout</a> <a class="button hollow" href="/cart.php">View or edit your cart</a>`,
    checkout: (s) =>
      `<h2>1 Customer</h2><form method="post"><label for="email">Email</label><input id="email" type="email" name="email"><button class="button">Continue</button></form><h2>2 Shipping</h2><h2>3 Billing</h2><h2>4 Payment</h2>${s.lines()}`,
    end: () =>
      `<div class="reveal" id="modal" data-reveal><div id="content"></div><button class="close-button" data-close aria-label="Close">×</button></div><script>$(document).foundation();const show=h=>{$('#content').html(h);$('#modal').foundation('open')};$('.quickview').click(function(){$.get('/quickview/'+this.dataset.productId,show)});$(document).on('submit','[data-cart-item-add]',function(e){e.preventDefault();$.post(this.action,$(this).serialize(),h=>{$('#count').text(+$('#count').text()+1);show(h)})})</script>`,
    routes: (s) => ({
      "GET /quickview/:id": ({ product }) =>
        `<h3>${product.name}</h3><p>${s.price(product.price)}</p>${form(product, s)}`,
    }),
  }),
};

function form(p, s) {
  return s.addForm(
    p,
    `<p>Jaw: <small>Required</small></p>${each(p.options.jaw, (v) => `<label><input type="radio" name="jaw" value="${v}" required> ${v}</label>`)}<input class="button" type="submit" value="Add to Cart">`,
    "data-cart-item-add",
  );
}
