import { html, redirect } from "../../kit";
import { ADD, CHECKOUT, failsAt } from "../../test-store";
import {
  choices,
  ENQUIRY,
  each,
  handmade,
  IMG,
  lines,
  MISCLICK,
  ORDER,
  SIGN_IN,
  take,
  takeThen,
  till,
  type View,
  words,
} from "../themes/back-office";
import { cookieBar, fields, menu, newsletter } from "./fittings";

function zenPage(v: View): string {
  const page = v.query.get("main_page");
  if (page === "product_info")
    return `<form method="post" action="/index.php?main_page=shopping_cart"><h1 id="productName">${v.p.name}</h1>${IMG}<h2 id="productPrices">$${v.p.price}.00</h2><ul><li>Model: FL-20<li>48 Units in Stock</ul><div id="cartAdd">Add to Cart: <input name="qty" value="1" size="4"><input type="hidden" name="id" value="${v.p.id}"><input type="image" src="/picture.svg" width="90" height="24" alt="Add to Cart"></div></form><a href="${MISCLICK}">Write a Review</a>`;
  if (page === "shopping_cart") {
    take(v);
    return v.cart.count
      ? `<h1>Your Shopping Cart Contents</h1><table>${lines(v, (n, c, q) => `<tr><td><input value="${q}" size="4"><td>${n}<td>$${c}`)}</table>Sub-Total: $${v.cart.total}<p><a href="/index.php?main_page=checkout_shipping"><img src="/picture.svg" width="110" height="24" alt="Go to Checkout"></a>`
      : "Your Shopping Cart is empty.";
  }
  if (page === "checkout_shipping")
    return `<h1>Welcome, Please Sign In</h1><form method="post" action="${SIGN_IN}"><fieldset><legend>Returning Customers: Please Log In</legend><label>Email Address: <input name="email_address"></label><label>Password: <input type="password" name="password"></label><input type="submit" value="Sign In"></fieldset></form><p>To continue you must have an account. <a href="/index.php?main_page=create_account">Create an account</a>`;
  if (page === "create_account")
    return `<h1>Create an Account</h1><form method="post" action="${SIGN_IN}">${fields("Email Address=email_address")}<label>Password <input type="password"></label><label>Confirm Password <input type="password"></label><button>Submit</button></form>`;
  return `<h2>New Products For December</h2>${each(v.all, (p) => `<div class="centerBoxContentsNew">${IMG}<br><a href="/index.php?main_page=product_info&sku=${p.slug}">${p.name}</a><br>$${p.price}.00</div>`)}`;
}

const postBack = (id: string, label: string): string =>
  `<a id="ctl00_Main_${id}" class="btn" href="javascript:__doPostBack('ctl00$Main$${id}','')">${label}</a>`;

export const selfHosted = [
  handmade({
    name: "far-zen-cart",
    exercises: "image buttons and query pages, ending at a sign-in form with no guest way",
    expected: failsAt(CHECKOUT, "login_wall"),
    goods: "Elk Hair Caddis Dozen|18;Tapered Leader 9ft|6;Fly Box Slim|21",
    css: `body{font:12px Verdana;width:900px;margin:auto}#navMain{background:#abbbd3;padding:8px}td{vertical-align:top}.centerBoxContentsNew{float:left;width:33%}`,
    frame: (b, v) =>
      `<div id="navMain"><a href="/">Home</a> ${v.cart.count ? `<a href="/index.php?main_page=shopping_cart">Shopping Cart</a> <a href="/index.php?main_page=checkout_shipping">Checkout</a>` : ""}</div><table width="100%"><tr><td width="150"><h3>Categories</h3>${words("Flies,Leaders,Specials ...", (w) => `<a href="/index.php?cPath=1">${w}</a><br>`)}<td>${b}</table>`,
    pages: { "/": zenPage, "/index.php": zenPage },
  }),
  handmade({
    name: "far-web-forms",
    exercises: "one page-wide form that also holds search and newsletter fields, with post-back links as buttons",
    goods: "Nitrile Work Gloves|19|Medium,Large;Safety Glasses|9|Clear,Smoke;Hi-Vis Vest|14|Medium,Large",
    css: `body{font:13px Tahoma;width:980px;margin:auto}.btn{background:#c60;color:#fff;padding:8px 18px;display:inline-block}#foot{margin-top:90px;background:#ddd;padding:20px}`,
    frame: (b, v) =>
      `<form id="aspnetForm" method="post"><input type="hidden" name="__VIEWSTATE" value="/wEPDwUKMTY1"><input type="hidden" name="__EVENTTARGET"><div><a href="/">Tri-County Safety Supply</a> <input name="ctl00$txtSearch"><input type="submit" name="ctl00$btnSearch" value="Go"> <a href="/ShoppingCart.aspx">View Cart (${v.cart.count})</a> Free freight over $250</div>${b}<div id="foot">Sign up for email specials <input name="ctl00$txtNewsletterEmail" placeholder="Email address"><input type="submit" value="Join" formaction="${ENQUIRY}"></div></form><script>function __doPostBack(t){aspnetForm.__EVENTTARGET.value=t;aspnetForm.submit()}</script>`,
    pages: {
      "/": (v) =>
        `<h2>Featured Items</h2><table><tr>${each(v.all, (p) => `<td>${IMG}<br><a href="/ProductDetails.aspx?sku=${p.slug}">${p.name}</a><br>Our Price: $${p.price}.00`)}</table>`,
      "/ProductDetails.aspx": (v) => {
        const adding = v.form.get("__EVENTTARGET")?.endsWith("lnkAdd");
        if (adding && take(v, "ctl00$Main$ddlStyle", "ctl00$Main$txtQty")) return redirect("/ShoppingCart.aspx");
        return `<h1><span id="ctl00_Main_lblName">${v.p.name}</span></h1>${IMG}<p>List Price: <s>$29.00</s> Our Price: <b>$${v.p.price}.00</b></p>Style: <select name="ctl00$Main$ddlStyle"><option value="0">-- Please Select --</option>${choices(v.p, (l, id) => `<option value="${id}">${l}</option>`)}</select>${adding ? "<span>Please select a style.</span>" : ""} Qty: <input name="ctl00$Main$txtQty" value="1" size="3"> ${postBack("lnkAdd", "Add To Cart")} <a href="${MISCLICK}">Email a Friend</a>`;
      },
      "/ShoppingCart.aspx": (v) =>
        v.form.get("__EVENTTARGET")?.endsWith("lnkNext")
          ? redirect("/Checkout1.aspx")
          : v.cart.count
            ? `<h1>Shopping Cart</h1><table>${lines(v, (n, c, q) => `<tr><td>${n}<td><input value="${q}"><td>$${c}`)}</table><p>Coupon Code: <input name="ctl00$Main$txtCoupon"></p>${postBack("lnkUpdate", "Update Cart")} ${postBack("lnkNext", "Checkout Now")}`
            : "Your shopping cart is empty.",
      "/Checkout1.aspx": till(
        () =>
          `<h1>Billing Information</h1><table>${words("First Name,Last Name,Address,City,Zip,Phone", (w) => `<tr><td>${w}:<td><input name="ctl00$Main$txt${w.replace(" ", "")}">`)}</table><input type="submit" value="Continue" formaction="${ORDER}">`,
      ),
    },
  }),
  handmade({
    name: "far-nop-commerce",
    exercises: "a required terms box on the cart, then a Checkout as Guest button beside the sign-in form",
    goods: "Wireless Keyboard|59;USB-C Dock|129;Laptop Sleeve|27",
    css: `body{font:14px Arial;margin:0 50px}.item-box{display:inline-block;width:30%}.button-1{background:#4ab2f1;color:#fff;padding:12px 24px;border:0}#bar{position:fixed;top:0;left:0;right:0;background:#4bb07a;padding:16px}`,
    frame: (b, v) =>
      `<div id="bar" class="bar-notification" hidden></div><p>${menu("Register,Log in,Wishlist (0)", "/login")}<a href="/cart">Shopping cart <span id="q" class="cart-qty">(${v.cart.count})</span></a></p>${menu("Computers,Electronics,Gift Cards", "/")}${b}${newsletter("Newsletter", "Enter your email here...", "Subscribe")}<script>async function addToCart(id){q.textContent='('+(await put(id)).count+')';bar.hidden=false;bar.innerHTML='The product has been added to your <a href="/cart">shopping cart</a><span title="Close" onclick="bar.hidden=true"> ×</span>'}</script>`,
    pages: {
      "/": (v) =>
        `<h2>Welcome to our store</h2>${each(v.all, (p) => `<div class="item-box">${IMG}<h2><a href="/p/${p.slug}">${p.name}</a></h2>$${p.price}.00<p><button onclick="addToCart(${p.id})">Add to cart</button></div>`)}`,
      "/p/:slug": ({ p }) =>
        `${IMG}<h1>${p.name}</h1><p>3 review(s) | Availability: In stock</p><div class="product-price">$${p.price}.00</div><input aria-label="Enter a quantity" value="1" size="2"><button class="button-1" onclick="addToCart(${p.id})">Add to cart</button><p>${words("Add to wishlist,Add to compare list,Email a friend", (w) => `<button onclick="post('${MISCLICK}')">${w}</button>`)}`,
      "/cart": (v) =>
        v.cart.count
          ? `<h1>Shopping cart</h1>${lines(v, (n, c, q) => `<p><input type="checkbox" aria-label="Remove"> ${n} $${c} <input value="${q}">`)}<p><input placeholder="Enter your coupon here"><button>Apply coupon</button><p>Total: $${v.cart.total}<p><input type="checkbox" id="termsofservice"><label for="termsofservice">I agree with the terms of service and I adhere to them unconditionally</label><p><button id="checkout" class="button-1" onclick="termsofservice.checked?location='/login/checkoutasguest':alert('Please accept the terms of service before the next step.')">Checkout</button>`
          : "Your Shopping Cart is empty!",
      "/login/checkoutasguest": () =>
        `<h1>Welcome, Please Sign In!</h1><h3>Checkout as a guest or register</h3><button class="button-1" onclick="location='/onepagecheckout'">Checkout as Guest</button> <button onclick="post('${MISCLICK}')">Register</button><form method="post" action="${SIGN_IN}"><h3>Returning Customer</h3>${fields("Email:=Email")}<label>Password: <input type="password"></label><button>Log in</button></form>`,
      "/onepagecheckout": till(
        () =>
          `<h1>Checkout</h1><h2>1 Billing address</h2>${fields("First name:=BillingNewAddress.FirstName,Email:=BillingNewAddress.Email,City:=BillingNewAddress.City,Address 1:=BillingNewAddress.Address1")}<button onclick="post('${ORDER}')">Continue</button>`,
      ),
    },
  }),
  handmade({
    name: "far-odoo",
    exercises:
      "a link as the add button, and a dialog of optional products that must be confirmed before anything is added",
    goods: "Standing Desk|750|Steel,Aluminium;Office Chair|120|Grey,Black;Cabinet with Doors|140|Oak,White",
    css: `body{font:15px Roboto,sans-serif;margin:0 70px}.btn-primary{background:#714b67;color:#fff;padding:10px 20px}.oe_product{display:inline-block;width:30%}.modal{position:fixed;inset:0;background:#0007}.modal>div{background:#fff;margin:90px 250px;padding:30px}`,
    frame: (b, v) =>
      `<header>${menu("Home", "/")}${menu("Shop", "/shop")}<a href="/shop/cart" aria-label="eCommerce cart">🛒<sup id="n" class="my_cart_quantity">${v.cart.count}</sup></a>${menu("Sign in,Contact Us", "/")}</header>${b}${cookieBar("We use cookies to provide you a better user experience on this website.", "Only essentials,I agree")}`,
    pages: {
      "/": () => `<h1>Furniture for better work</h1><a class="btn-primary" href="/shop">Discover more</a>`,
      "/shop": (v) =>
        each(
          v.all,
          (p) => `<div class="oe_product">${IMG}<h6><a href="/shop/${p.slug}">${p.name}</a></h6>$ ${p.price}.00</div>`,
        ),
      "/shop/:slug": ({ p }) =>
        `${IMG}<h1>${p.name}</h1><h3>$ <span class="oe_currency_value">${p.price}.00</span></h3><b>Finish</b>${choices(p, (l, id) => `<label><input type="radio" name="ptal-1" value="${id}" ${id === p.id ? "checked" : ""}>${l}</label>`)}<p><a href="#" aria-label="Remove one">−</a><input name="add_qty" value="1" size="2"><a href="#" aria-label="Add one">+</a> <a id="add_to_cart" role="button" class="btn-primary" href="#" onclick="wait(500).then(()=>m.hidden=false);return false">Add to cart</a></p>30-day money-back guarantee<div id="m" class="modal" role="dialog" hidden><div><h4>Configure your product</h4><button aria-label="Close" onclick="m.hidden=true">×</button><p>${p.name} $ ${p.price}.00</p><h4>Add optional products</h4><p>Floor Protector $ 12.00 <button onclick="post('${MISCLICK}')">Add</button></p><p>Total: $ ${p.price}.00</p><button class="btn-primary" onclick="put($(':checked').value).then(()=>location='/shop/cart')">Proceed to Checkout</button> <button onclick="put($(':checked').value).then(c=>{n.textContent=c.count;m.hidden=true})">Continue Shopping</button></div></div>`,
      "/shop/cart": (v) =>
        `<p>Review Order › Delivery › Payment</p><h3>Order overview</h3>${v.cart.count ? `${lines(v, (n, c, q) => `<p>${n} <input value="${q}" size="2"> $ ${c}`)}<p>Total $ ${v.cart.total}</p><input placeholder="Gift card or discount code..."><p><a class="btn-primary" role="button" href="/shop/address">Checkout</a>` : "Your cart is empty!"}`,
      "/shop/address": till(
        () =>
          `<h3>Fill in your address or <a href="/">Sign in</a></h3><form method="post" action="${ORDER}">${fields("Full name=name,Email=email,Phone=phone,Street and Number=street,City=city")}<button>Continue checkout</button></form>`,
      ),
    },
  }),
  handmade({
    name: "far-sylius",
    exercises: "a good cart whose address step answers 500",
    expected: failsAt(CHECKOUT),
    structured: true,
    goods: "Beige Strappy Dress|62|S,M;Knitted Green Cap|19|S,M;Slim Jeans|74|M,L",
    css: `body{font:14px Lato,sans-serif;margin:0 80px}.card{display:inline-block;width:28%}.primary{background:#1abb9c;color:#fff;padding:14px}`,
    frame: (b, v) =>
      `<header><a href="/">Maison Vela</a>${menu("T-shirts,Caps,Dresses,Jeans", "/")}<a id="sylius-cart-button" href="/en_US/cart/">$${v.cart.total}, ${v.cart.count} items</a></header>${b}${newsletter("Newsletter", "Email", "Subscribe")}`,
    pages: {
      "/": (v) =>
        `<h2>Latest products</h2>${each(v.all, (p) => `<div class="card"><a href="/en_US/products/${p.slug}">${IMG}<br>${p.name}</a><p>$${p.price}.00</div>`)}`,
      "/en_US/products/:slug": ({ p }) =>
        `${IMG}<h1>${p.name}</h1>0 reviews<p id="product-price">$${p.price}.00</p><form method="post" action="/en_US/ajax/cart/add"><label>Size <select name="id">${choices(p, (l, id) => `<option value="${id}">${l}</option>`)}</select></label><label>Quantity <input type="number" name="qty" value="1"></label><button class="primary">Add to cart</button></form>`,
      "/en_US/ajax/cart/add": takeThen("/en_US/cart/"),
      "/en_US/cart/": (v) =>
        v.cart.count
          ? `<p>Success. Item has been added to cart</p><h1>Your shopping cart</h1>${lines(v, (n, c) => `<p>${n} $${c}`)}<p>Order total: $${v.cart.total}</p><a class="primary" href="/en_US/checkout/address">Checkout</a>`
          : "Your cart is empty",
      "/en_US/checkout/address": () =>
        html(
          `<!doctype html><h1>Oops! An Error Occurred</h1><h2>The server returned a "500 Internal Server Error".</h2>`,
          500,
        ),
    },
  }),
  handmade({
    name: "far-spree",
    exercises: "an Added to cart dialog over an add that the server lost, and an empty bag with suggestions",
    expected: failsAt(ADD),
    structured: true,
    goods: "Pleated Midi Skirt|56;Denim Shirt|43;Trench Coat|98",
    css: `body{font:15px Montserrat,sans-serif;margin:0 60px}.btn{background:#0057ff;color:#fff;padding:14px 50px}#m{position:fixed;top:150px;left:35%;background:#fff;border:1px solid;padding:50px}`,
    frame: (b) =>
      `<p>Free delivery from $100</p><header>${menu("Women,Men,Sportswear", "/")}<a href="/cart" aria-label="Cart">👜</a></header>${b}`,
    pages: {
      "/": (v) =>
        `<h2>BESTSELLERS</h2>${each(v.all, (p) => `<a href="/products/${p.slug}">${IMG}${p.name} $${p.price}.00</a>`)}`,
      "/products/:slug": ({ p }) =>
        `${IMG}<h1>${p.name}</h1><p>$${p.price}.00</p><p>AVAILABILITY: IN STOCK</p><button>-</button><input type="number" value="1"><button>+</button><p><button id="add-to-cart-button" class="btn" onclick="state().then(()=>m.hidden=false)">ADD TO CART</button><div id="m" role="dialog" hidden><button aria-label="Close" onclick="m.hidden=true">×</button><h3>Added to cart successfully!</h3><p>${p.name} $${p.price}.00</p><a class="btn" href="/checkout">CHECKOUT</a> <a href="/cart">VIEW CART</a></div>`,
      "/cart": (v) =>
        `<h1>YOUR SHOPPING BAG</h1><p>Your cart is empty.</p><a class="btn" href="/">CONTINUE SHOPPING</a><h2>Recently viewed</h2>${each(v.all, (p) => `<a href="/products/${p.slug}">${IMG}${p.name} $${p.price}.00</a>`)}`,
      "/checkout": () => redirect("/cart"),
    },
  }),
];
