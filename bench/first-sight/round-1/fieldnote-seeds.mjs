// A WordPress-style shop: Select2 over a variations table, a form that posts to its own page, and one-click cards.
import { APP, catalog, each, optionTags, pick, picture, redirect, see, storefront } from "../kit/index.ts";

const options = { attribute_pack: ["25 seeds", "100 seeds"], attribute_coating: ["Raw", "Pelleted"] };
const LABELS = { attribute_pack: "Pack size", attribute_coating: "Coating" };
export default {
  expected: "works",
  solution: [
    "text=Select options",
    ".select2-selection",
    "li:has-text('25 seeds')",
    pick("[name=attribute_coating]", "Raw"),
    ".single_add_to_cart_button",
    "text=View basket",
    "text=Proceed to checkout",
    see("text=Billing details"),
  ],
  products: [
    ...catalog({ "black-krim": ["Tomato ‘Black Krim’", 3.25], nantes: ["Carrot ‘Nantes 2’", 2.1] }, { options }),
    ...catalog({ labels: ["Wooden Plant Labels", 4] }),
  ],
  routes: storefront({
    name: "Fieldnote Seeds",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    structured: true,
    css: ".disabled{opacity:.5}.woocommerce-message,.woocommerce-info{border-top:3px solid #8fae1b;background:#f6f5f8;padding:16px}",
    paths: { list: "/shop/", product: "/product/:id/", cart: "/basket/", checkout: "/checkout/" },
    words: { cart: "Basket", empty: "Your basket is currently empty.", related: "Related products" },
    cartLink: (s) =>
      `<a class="cart-contents" href="/basket/" title="View your shopping basket">${s.price(s.shop.total)} <span class="count">${s.shop.count} items</span></a>`,
    card: (p, s) =>
      `<div class="product type-product"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><span class="price">${s.price(p.price)}</span></a><p>${p.id === "labels" ? `<a href="${s.link(p)}" class="button ajax_add_to_cart" data-product_id="labels" rel="nofollow" aria-label="Add to basket: “${p.name}”">Add to basket</a>` : `<a class="button" href="${s.link(p)}">Select options</a>`}</p></div>`,
    buy: (p, s) =>
      `<p>Open-pollinated. Sow February to April.</p><form class="variations_form cart" method="post" enctype="multipart/form-data" action="${s.link(p)}"><table class="variations" role="presentation">${each(Object.entries(p.options), ([name, values]) => `<tr><th><label for="${name}">${LABELS[name]}</label></th><td><select id="${name}" name="${name}"><option value="">Choose an option</option>${optionTags(values)}</select></td></tr>`)}</table><a class="reset_variations" href="#">Clear</a><p><input type="number" name="quantity" value="1" min="1" aria-label="Product quantity" style="width:50px"> <button class="single_add_to_cart_button button">Add to basket</button></p></form>`,
    cart: (s) =>
      `<form method="post" action="/basket/"><table class="shop_table"><tr><th></th><th>Product</th><th>Price</th><th>Quantity</th></tr>${each(s.shop.lines, (l, i) => `<tr class="cart_item"><td><button name="remove" value="${i}" aria-label="Remove this item">×</button></td><td><a href="${s.link(l)}">${l.name} - ${l.variant}</a></td><td>${s.price(l.price)}</td><td><input type="number" name="qty" value="${l.quantity}" aria-label="Product quantity"></td></tr>`)}</table><input name="coupon_code" placeholder="Coupon code"> <button name="apply_coupon">Apply coupon</button> <button disabled>Update basket</button></form><h2>Basket totals</h2><p>Total ${s.price(s.shop.total + 1.95)} (includes ${s.price(1.95)} postage)</p><a class="checkout-button button" href="/checkout/">Proceed to checkout</a>`,
    checkout: (s) =>
      `<h1>Checkout</h1><div class="woocommerce-info">Returning customer? <a href="#" onclick="login.hidden=false">Click here to login</a></div><form id="login" hidden><input name="username"><input type="password" name="password"></form><form method="post" name="checkout" class="grid"><div><h3>Billing details</h3>${s.fields()}</div><div><h3>Your order</h3>${s.lines()}<label><input type="radio" checked> Direct bank transfer</label><p><button id="place_order">Place order</button></p></div></form>`,
    routes: (s) => ({
      "POST /product/:id/": ({ product: p, data }) =>
        s.productPage(
          p,
          `<div class="woocommerce-message" role="alert">${s.shop.add(p.id, data, data.quantity) ? `“${p.name}” has been added to your basket. <a class="button" href="/basket/">View basket</a>` : "Please choose product options."}</div>`,
        ),
      "POST /": ({ data }) =>
        data["wc-ajax"] === "add_to_cart" ? { added: s.shop.add(data.product_id) } : { fragments: {} },
      "POST /basket/": ({ data }) => {
        s.shop.setQuantity(data.remove, 0);
        return redirect("/basket/");
      },
    }),
  }),
};
