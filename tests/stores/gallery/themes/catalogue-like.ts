import { json, redirect } from "../../kit";
import {
  choices,
  ENQUIRY,
  each,
  handmade,
  IMG,
  lines,
  MISCLICK,
  ORDER,
  SHOWN,
  SIGN_IN,
  till,
  type View,
  words,
} from "./back-office";
import { CLOTHES, dozen, HOMEWARE, TOOLS } from "./goods";

const lumaTiles = (v: View, to: number) =>
  `<ol class="product-items">${each(v.all.slice(0, to), (p) => `<li class="product-item"><a href="/gear/${p.slug}">${IMG}</a><strong><a class="product-item-link" href="/gear/${p.slug}">${p.name}</a></strong><div>As low as <span class="price">$${p.price}.00</span></div><div class="product-item-inner"><button class="action tocart primary" onclick="location='/gear/${p.slug}'">Add to Cart</button></div></li>`)}</ol>`;

function openCartPage(v: View): string {
  const { p, query } = v;
  const route = query.get("route");
  if (route === "product/product")
    return `<div class="row"><div style="width:700px">${IMG}<ul class="nav-tabs"><li>Description<li>Specification<li>Reviews (0)</ul></div><div><button title="Add to Wish List" onclick="post('${MISCLICK}')">♥</button><button title="Compare this Product" onclick="post('${MISCLICK}')">⇄</button><h1>${p.name}</h1><ul><li>Reward Points: 100<li>Availability: ${p.available ? "In Stock" : "Out Of Stock"}</ul><h2>$${p.price}.00</h2>Ex Tax: $${(+p.price / 1.2).toFixed(2)}<br>10 or more $${+p.price - 3}.00<div id="product"><h3>Available Options</h3><div class="form-group required"><label>Case</label><label><input type="radio" name="option[218]"> Plastic (+$2.00)</label><label><input type="radio" name="option[218]"> Steel (+$6.00)</label></div><div class="form-group required"><label>Warranty card</label><label><input type="checkbox" name="option[223][]"> Printed</label><label><input type="checkbox" name="option[223][]"> Digital</label></div><div class="form-group required"><label for="o8">Text to stamp</label><input id="o8" name="option[208]"></div><label>Qty <input name="quantity" value="1" size="2"></label><button type="button" id="button-cart" class="btn-primary">Add to Cart</button></div></div></div>
<script>$('#button-cart').onclick=async()=>{$$('.text-danger').forEach(e=>e.remove());const bad=$$('.required').filter(g=>!g.querySelector(':checked')&&!g.querySelector('#o8')?.value);bad.forEach(g=>g.insertAdjacentHTML('beforeend','<div class="text-danger">'+g.firstChild.textContent+' required!</div>'));if(bad.length)return;const c=await put('${p.id}');al.textContent=c.ok?'Success: You have added ${p.name} to your shopping cart!':'Not in stock';$('#cart-total').textContent=c.count+' item(s) - $'+c.total}</script>`;
  if (route === "checkout/checkout" && v.cart.count)
    return `<h1>Checkout</h1><h4>Step 1: Checkout Options</h4><div id="s1" class="row"><div><h2>New Customer</h2><label><input type="radio" name="account" value="register" checked> Register Account</label><label><input type="radio" name="account" value="guest" id="g"> Guest Checkout</label><input type="button" value="Continue" id="button-account" class="btn-primary"></div><div><h2>Returning Customer</h2><label>E-Mail <input name="email"></label><label>Password <input type="password"></label><input type="button" value="Login" onclick="post('${SIGN_IN}')"></div></div><h4>Step 2: Billing Details</h4><div id="s2"></div>${words("3: Delivery Details,4: Delivery Method,5: Payment Method,6: Confirm Order", (w) => `<h4>Step ${w}</h4>`)}
<script>$('#button-account').onclick=async()=>{await wait(700);s1.hidden=true;fetch('${SHOWN}');s2.innerHTML='${words("First Name,Last Name,E-Mail,Telephone,Address 1,City,Post Code", (w) => `<label>${w} <input placeholder="${w}"></label>`)}'+(g.checked?'':'<label>Password <input type="password"></label>')+'<input type="button" value="Continue" id="nx">';nx.onclick=()=>post('${ORDER}')}</script>`;
  if (route?.startsWith("checkout"))
    return v.cart.count
      ? `<h1>Shopping Cart (1.00kg)</h1><table>${lines(v, (n, c, q) => `<tr><td>${n}<td><input value="${q}" size="1"><td>$${c}`)}</table><h2>What would you like to do next?</h2>${words("Use Coupon Code,Estimate Shipping & Taxes,Use Gift Certificate", (w) => `<details><summary>${w}</summary><input></details>`)}<a href="/">Continue Shopping</a> <a class="btn-primary" href="/index.php?route=checkout/checkout">Checkout</a>`
      : "<h1>Shopping Cart</h1>Your shopping cart is empty!";
  return `<h3>Featured</h3>${each(v.all, (x) => `<div class="product-thumb">${IMG}<h4><a href="/index.php?route=product/product&sku=${x.slug}">${x.name}</a></h4>$${x.price}.00<br><button onclick="location='/index.php?route=product/product&sku=${x.slug}'">ADD TO CART</button></div>`)}`;
}

export const catalogueLike = [
  handmade({
    name: "theme-luma",
    exercises: "late swatches, a late counter, a hidden sign-in pop-up, and a checkout under a loading mask",
    goods: dozen(CLOTHES, "XS,S,M,L"),
    css: `body{font:14px "Open Sans",sans-serif;margin:0}.panel{background:#6e716e;color:#fff;text-align:right;padding:10px}header,main,footer{padding:20px 40px}nav{background:#f0f0f0;display:flex;gap:30px;padding:14px 40px}.submenu{display:none;position:absolute;background:#fff}.level0:hover .submenu{display:block}.product-items{display:grid;grid-template-columns:repeat(4,1fr);list-style:none}.product-item-inner{visibility:hidden}.product-item:hover .product-item-inner{visibility:visible}.primary{background:#1979c3;color:#fff;padding:14px 40px}.swatch-option{display:inline-block;min-width:30px;height:22px;margin:6px;border:1px solid #ddd;cursor:pointer}.selected{outline:2px solid #f50}.disabled{opacity:.3}.minicart-wrapper{float:right}#mini{position:absolute;right:30px;background:#fff;border:1px solid;padding:25px}.loading-mask{position:fixed;inset:0;background:#fff8}.modal-popup{position:fixed;visibility:hidden}`,
    frame: (
      b,
    ) => `<div class="panel">Default welcome msg! Sign In or Create an Account</div><header><a href="/">LUMEN</a><div class="minicart-wrapper"><a class="action showcart" href="/checkout/cart/" onclick="mini.hidden=!mini.hidden;return false">My Cart <span id="cnt" class="counter-number"></span></a><div id="mini" hidden></div></div><input placeholder="Search entire store here..."></header><nav>${words("What's New,Women,Men,Gear,Training,Sale", (w) => `<div class="level0"><a href="/women.html">${w}</a><div class="submenu">${words("Tops,Bottoms,Bags", (x) => `<p><a href="/tops.html">${x}</a>`)}</div></div>`)}</nav><main><div id="msg" role="alert"></div>${b}</main><aside class="modal-popup" role="dialog">Checkout using your account<form method="post" action="${SIGN_IN}"><input type="email"><input type="password"><button>Sign In</button></form></aside><footer><form method="post" action="${ENQUIRY}"><input type="email" placeholder="Enter your email address"><button>Subscribe</button></form>Search Terms · Orders and Returns · Advanced Search</footer>
<script>const sections=()=>wait(900).then(state).then(c=>{cnt.textContent=c.count||'';mini.innerHTML=c.count?c.count+' Item in Cart. Cart Subtotal $'+c.total+'<p><button id="top-cart-btn-checkout" class="primary">Proceed to Checkout</button>'+c.lines.map(l=>'<p>'+l.name+' $'+l.price).join('')+'<p><a href="/checkout/cart/">View and Edit Cart</a>':'You have no items in your shopping cart.';mini.querySelector('button')?.addEventListener('click',()=>location='/checkout/')});sections()</script>`,
    pages: {
      "/": () =>
        words(
          "Get fit and look fab,20% OFF,Even more ways to mix and match,Take it from us",
          (w) => `<a href="/women.html" style="display:block;height:200px;background:#eda;margin:8px">${w}</a>`,
        ),
      "/women.html": () =>
        `<h1>Women</h1><dl><dt>Category<dd><a href="/tops.html">Tops</a> 12</dl><p>Tees from $24.00</p>`,
      "/tops.html": (v) =>
        `<h1>Tops</h1><p>Items 1-12 <select><option>Position<option>Price</select></p>${lumaTiles(v, 12)}`,
      "/gear/:slug": (
        v,
      ) => `<div itemscope itemtype="http://schema.org/Product" style="margin-left:58%"><h1><span itemprop="name">${v.p.name}</span></h1><a href="#reviews">3 Reviews</a> <a href="#review-form">Add Your Review</a><p itemprop="offers" itemscope itemtype="http://schema.org/Offer">As low as <b class="price">$${v.p.price}.00</b><meta itemprop="price" content="${v.p.price}"><meta itemprop="priceCurrency" content="USD"> ${v.p.available ? "IN STOCK" : "OUT OF STOCK"}</p>${v.p.available ? `<form id="f" method="post" action="/checkout/cart/add/"><div id="sw"></div><label>Qty <input type="number" name="qty" value="1"></label><p><button id="b" class="action primary tocart" disabled>Add to Cart</button></form>` : ""}<a href="${MISCLICK}">Add to Wish List</a> <a href="${MISCLICK}">Add to Compare</a></div><h2>We found other products you might like!</h2>${lumaTiles(v, 4)}
<script>if(window.f){wait(1600).then(()=>{sw.innerHTML='<div class="swatch-attribute">Size<div role="listbox">${choices(v.p, (l, id, out) => `<div class="swatch-option text${out ? " disabled" : ""}" role="option" data-id="${id}">${l}</div>`)}</div></div><div class="swatch-attribute">Color<div role="listbox">${words("blue,orange", (w) => `<div class="swatch-option color" role="option" aria-label="${w}" style="background:${w}"></div>`)}</div></div><div id="er" class="mage-error"></div>';b.disabled=false;$$('.swatch-option:not(.disabled)').forEach(o=>o.onclick=()=>{const was=o.matches('.selected');o.parentNode.querySelector('.selected')?.classList.remove('selected');o.classList.toggle('selected',!was)})});f.onsubmit=async e=>{e.preventDefault();if($$('.selected').length<2)return er.textContent='This is a required field.';b.textContent='Adding...';await put($('.selected').dataset.id);await sections();b.textContent='Add to Cart';msg.innerHTML='You added ${v.p.name} to your <a href="/checkout/cart/">shopping cart</a>.'}}</script>`,
      "/checkout/cart/": (v) =>
        `<h1>Shopping Cart</h1><div style="float:right"><h3>Summary</h3>Estimate Shipping and Tax<p><select name="country_id"><option>United States</select><input name="region" aria-label="State/Province"><input name="postcode" aria-label="Zip/Postal Code"><p>Order Total $${v.cart.total}</p><button id="go" class="primary checkout">Proceed to Checkout</button><p><a href="/multishipping">Check Out with Multiple Addresses</a></div><table>${lines(v, (n, c, q) => `<tr><td>${IMG}${n}<td>$${c}<td><input type="number" value="${q}">`)}</table><script>wait(1200).then(()=>go.onclick=()=>location='/checkout/')</script>`,
      "/multishipping": () =>
        `<h1>Customer Login</h1><form method="post" action="${SIGN_IN}"><input type="email"><input type="password"><button>Sign In</button></form>`,
      "/checkout/": till(
        () =>
          `<div id="co"><div class="loading-mask">Loading...</div></div><script>wait(3200).then(()=>{location.hash='shipping';co.innerHTML='<h2>Shipping Address</h2><form><label>Email Address <input type="email" name="username"></label><input type="password" hidden></form><form method="post" action="${ORDER}">${words("firstname,lastname,street[0],city,postcode,telephone", (w) => `<p><label>${w} <input name="${w}"></label>`)}<button>Next</button></form>'})</script>`,
      ),
    },
  }),
  handmade({
    name: "theme-cornerstone",
    exercises:
      "rectangle options, a preview modal with suggestions, and a checkout that opens with only an e-mail field",
    goods: dozen(HOMEWARE, "Small,Medium,Large"),
    css: `body{font:14px Karla,sans-serif;margin:0 60px}.navUser{text-align:right;padding:12px}.navUser a,.navPages a{margin:12px}.header-logo,.navPages{text-align:center}.card{display:inline-block;width:22%;position:relative;text-align:center}.card-figcaption{position:absolute;top:50px;width:100%;opacity:0}.card:hover .card-figcaption{opacity:1}.form-radio{position:absolute;left:-9999px}.form-option{border:1px solid #999;padding:8px;display:inline-block}:checked+.form-option{border:2px solid #000}.unavailable{opacity:.3}.button--primary{background:#444;color:#fff;padding:12px 30px}#md{position:fixed;inset:0;background:#333e}#md>div{background:#fff;margin:100px;padding:40px}`,
    frame: (b, v) =>
      `<nav class="navUser">${words("Select Currency: USD,Search,Gift Certificates,Sign in,Register", (w) => `<a href="#">${w}</a>`)}<a href="/cart.php">Cart <span class="countPill cart-quantity">${v.cart.count || ""}</span></a></nav><h1 class="header-logo"><a href="/">QUARRY</a></h1><nav class="navPages">${words("Shop All,Bath,Garden,Kitchen,Publications,Utility", (w) => `<a href="/">${w}</a>`)}</nav>${b}<footer><h3>Subscribe to our newsletter</h3><form method="post" action="${ENQUIRY}"><input type="email" name="nl_email" placeholder="Your email address"><input type="submit" value="Subscribe"></form></footer>`,
    pages: {
      "/": (v) =>
        `<h2>Featured Products</h2>${each(v.all, (p) => `<article class="card">${IMG}<div class="card-figcaption"><button class="quickview">Quick view</button><label>Compare <input type="checkbox"></label><a href="/item/${p.slug}/">Choose Options</a></div><h3><a href="/item/${p.slug}/">${p.name}</a></h3>MSRP: <s>$199.00</s> Now: $${p.price}.00</article>`)}`,
      "/item/:slug/": ({
        p,
      }) => `<div class="productView" style="display:flex;gap:300px">${IMG}<section><h1 class="productView-title">${p.name}</h1><p>MSRP: <s>$199.00</s></p><p class="price">$${p.price}.00</p>(No reviews yet) <a href="#">Write a Review</a><form id="f" method="post" action="/cart.php"><p>Size: <small>(Required)</small></p>${choices(p, (l, id, out) => `<input class="form-radio" type="radio" name="attribute[7]" id="r${id}" value="${id}" required><label for="r${id}" class="form-option${out ? " unavailable" : ""}">${l}</label>`)}<p><label>Gift message: <small>Optional</small> <input name="attribute[9]"></label><p>Quantity: <button type="button" aria-label="Decrease Quantity">⌄</button><input type="tel" name="qty[]" value="1" size="2"><button type="button" aria-label="Increase Quantity">⌃</button></p><p id="al"></p><input id="b" class="button--primary" type="submit" value="Add to Cart"></form><form method="post" action="${MISCLICK}"><button>Add to Wish List</button></form></section></div><div id="md" hidden></div>
<script>f.onchange=()=>{b.disabled=!!$(':checked+.unavailable');al.textContent=b.disabled?'The selected product combination is currently unavailable.':''};f.onsubmit=async e=>{e.preventDefault();await put($('.form-radio:checked').value);md.innerHTML=await post('/preview');md.hidden=false}</script>`,
      "/preview": (v) =>
        json(
          `<div role="dialog"><button aria-label="Close" onclick="md.hidden=true">×</button><h1>Ok, ${v.cart.count} item was added to your cart. What's next?</h1>${lines(v, (n, c, q) => `<h2>${n}</h2>${q} × $${c}`)}<p><button onclick="post('${MISCLICK}')">PayPal Checkout</button> <a class="button--primary" href="/checkout">Proceed to checkout</a><p>Order subtotal $${v.cart.total}</p><a href="/cart.php">View or edit your cart</a><h3>You May Also Like...</h3>Soap Dish $9.00 <a href="${MISCLICK}">Add to Cart</a></div>`,
        ),
      "/cart.php": (v) =>
        `<h1>Your Cart (${v.cart.count} item)</h1>${lines(v, (n, c, q) => `<p>${n} $${c} <input type="tel" value="${q}">`)}<p>Shipping: <button>Add Info</button> Coupon Code: <button>Add Coupon</button></p><a class="button--primary" href="/checkout.php">Check out</a>`,
      "/checkout.php": () => redirect("/checkout"),
      "/checkout": till(
        (v) =>
          `<style>footer,nav{display:none}</style><ol class="checkout-steps"><li><h2>Customer</h2><form method="post" action="${ORDER}"><label>Email <input id="email" name="email" type="email" autocomplete="email"></label><label><input type="checkbox"> Subscribe to our newsletter.</label><button>Continue</button><p>Already have an account? <a href="#">Sign in now</a></form>${words("Shipping,Billing,Payment", (w) => `<li><h2>${w}</h2>`)}</ol><aside><h3>Order Summary</h3>${lines(v, (n, c, q) => `<p>${q} x ${n} $${c}`)}<p>Total (USD) $${v.cart.total}</aside>`,
      ),
    },
  }),
  handmade({
    name: "theme-opencart",
    exercises: "required radio, tick box and text options marked only by a class, and a guest radio in an accordion",
    goods: dozen(TOOLS),
    css: `body{font:12px "Open Sans",sans-serif;width:1140px;margin:auto}#top{background:#eee;padding:8px;text-align:right}#top a{margin:8px}#menu{background:#229ac8;color:#fff;padding:12px;margin:16px 0}.row{display:flex;gap:60px}.product-thumb{display:inline-block;width:23%;border:1px solid #ddd;margin:6px}label{display:block;margin:6px 0}.required>label:first-child:before{content:"* ";color:red}.btn-primary{background:#229ac8;color:#fff;padding:10px 40px}.text-danger{color:#a44}footer{background:#303030;color:#eee;padding:30px;margin-top:40px}`,
    frame: (b, v) =>
      `<nav id="top"><button>$ Currency ▾</button><a href="#">My Account</a><a href="#">Wish List (0)</a><a href="/index.php?route=checkout/cart">Shopping Cart</a><a href="/index.php?route=checkout/checkout">Checkout</a></nav><h1><a href="/">Your Store</a></h1><input name="search" placeholder="Search"><button style="float:right"><span id="cart-total">${v.cart.count} item(s) - $${v.cart.total}</span></button><nav id="menu">Wrenches · Saws · Planes · Measuring · Storage</nav><div id="al" class="alert"></div>${b}<footer>About Us · Delivery Information · Returns · Gift Certificates · Specials</footer>`,
    pages: { "/": openCartPage, "/index.php": openCartPage },
  }),
];
