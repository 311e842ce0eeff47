import { redirect } from "../../kit";
import { choices, each, handmade, IMG, lines, MISCLICK, ORDER, SHOWN, take, till } from "../themes/back-office";
import { fields, menu, newsletter } from "./fittings";

export const hosted = [
  handmade({
    name: "far-wix",
    exercises: "a custom list box, an icon-only cart, and a mini cart in a frame that offers only View Cart",
    structured: true,
    goods: "Fig & Cedar Candle|28|4 oz-,8 oz,12 oz;Sea Salt Candle|26|4 oz,8 oz;Amber Wax Melts|12|6 pack,12 pack",
    css: `body{font:15px Avenir,sans-serif;margin:0 150px}header{display:flex;justify-content:space-between;padding:30px 0}li[data-hook]{display:inline-block;width:30%}.sK9{background:#000;color:#fff;width:300px;padding:12px}#opts{position:absolute;background:#fff;border:1px solid;width:280px}#opts div{padding:8px}#mini{position:fixed;right:0;top:0;width:350px;height:100%;background:#fff}`,
    frame: (b, v) =>
      v.path === "/cartwidgetPopup"
        ? b
        : `<p align="center">FREE SHIPPING ON ORDERS OVER $65</p><header id="SITE_HEADER"><a href="/">Wick & Willow</a><nav>${menu("Shop", "/shop")}${menu("Our Story,Contact", "/")}</nav><button>Log In</button><a href="/cart-page" data-hook="cart-icon-button" aria-label="Cart with ${v.cart.count} items"><svg width="24" height="24"><text id="n" x="8" y="17">${v.cart.count}</text></svg></a></header><main>${b}</main><footer>${newsletter("Join our mailing list", "Enter your email here*", "Subscribe Now")}</footer>`,
    pages: {
      "/": () => `<h1>Hand poured in small batches</h1>${IMG}<a href="/shop">Shop Now</a>`,
      "/shop": (v) =>
        `<ul>${each(v.all, (p) => `<li data-hook="product-list-grid-item"><a href="/product-page/${p.slug}">${IMG}<h3>${p.name}</h3><span>Price</span> $${p.price}.00</a></li>`)}</ul>`,
      "/product-page/:slug": ({
        p,
      }) => `<article style="display:flex;gap:250px">${IMG}<section><h1 data-hook="product-title">${p.name}</h1>SKU: 0021<p>$${p.price}.00</p><label id="sz">Size</label><div><button id="dd" data-hook="dropdown-base" aria-haspopup="listbox" aria-labelledby="sz dd" onclick="opts.hidden=!opts.hidden">Select</button><div id="opts" role="listbox" hidden>${choices(p, (l, id, out) => `<div role="option" aria-disabled="${out}" data-id="${id}">${l}</div>`)}</div></div><p id="err"></p><label>Quantity <input type="number" value="1"></label><p><button class="sK9" id="add" data-hook="add-to-cart">Add to Cart</button><button aria-label="Add to Wishlist" onclick="post('${MISCLICK}')">♡</button></p><h2>RETURN & REFUND POLICY</h2></section></article><iframe id="mini" title="Cart" hidden></iframe>
<script>let picked;$$('[aria-disabled=false]').forEach(o=>o.onclick=()=>{picked=o.dataset.id;dd.textContent=o.textContent;opts.hidden=true});add.onclick=async()=>{if(!picked)return err.textContent='Select Size';n.textContent=(await put(picked)).count;mini.src='/cartwidgetPopup';mini.hidden=false}</script>`,
      "/cartwidgetPopup": (v) =>
        `<style>body{margin:20px}</style><h2>Cart</h2>${lines(v, (n, c) => `<p>${n}<br>$${c}`)}<h3>Subtotal $${v.cart.total}</h3><a href="/cart-page" target="_top">View Cart</a>`,
      "/cart-page": (v) =>
        v.cart.count
          ? `<h1>My cart</h1>${lines(v, (n, c, q) => `<p>${IMG}${n} $${c} <input type="number" value="${q}">`)}<p><button>Enter a promo code</button><button>Add a note</button><h2>Order summary</h2>Total $${v.cart.total}<p><button class="sK9" onclick="location='/checkout?appSectionParams=1'">Checkout</button><p>Secure Checkout`
          : "<h1>My cart</h1>Cart is empty",
      "/checkout": till(
        () =>
          `<p>Have an account? <button>Log in</button><h2>Customer details</h2>${fields("Email *=email,First name *=firstName,Last name *=lastName,Phone *=phone,Address *=addressLine")}<button onclick="post('${ORDER}')">Continue</button>`,
      ),
    },
  }),
  handmade({
    name: "far-squarespace",
    exercises: "a div as the add button, a required select, a timed newsletter pop-up and a floating cart pill",
    structured: true,
    goods: "Tide Bowl|64|Chalk-,Slate-;Dune Mug|38|Chalk,Slate;Ridge Vase|92|Chalk-,Slate",
    css: `body{font:16px Georgia;margin:0 5vw}header{padding:40px 0}.grid-item{display:inline-block;width:30%}.sqs-add-to-cart-button{display:inline-block;padding:20px 40px;background:#333;color:#fff;cursor:pointer}#pill{position:fixed;right:20px;top:20px;background:#111;color:#fff;padding:14px;border-radius:30px}#pop{position:fixed;inset:0;background:#0008}#pop>div{background:#fff;margin:200px auto;width:400px;padding:40px}`,
    frame: (b, v) =>
      `<header><a href="/">Marlow Clay</a>${menu("Work,Workshops,Stockists", "/")}${menu("Shop", "/shop")}</header>${b}<a id="pill" href="/cart" ${v.cart.count ? "" : "hidden"}>${v.cart.count} item $${v.cart.total}</a>${v.path === "/" || v.path === "/shop" ? `<div id="pop" class="sqs-popup-overlay" hidden><div><a href="#" class="sqs-popup-overlay-close" aria-label="Close" onclick="pop.remove();sessionStorage.seen=1">×</a>${newsletter("Hear about the next kiln opening", "Email Address", "Sign Up")}</div></div><script>sessionStorage.seen||wait(600).then(()=>pop.hidden=false)</script>` : ""}`,
    pages: {
      "/": () => `<h1>Everyday stoneware, thrown by hand.</h1>${IMG}${IMG}`,
      "/shop": (v) =>
        each(
          v.all,
          (p) =>
            `<div class="grid-item"><a href="/shop/p/${p.slug}" aria-label="${p.name}">${IMG}</a><div>${p.name}</div><div>$${p.price}.00</div>${p.available ? "" : "<div>sold out</div>"}</div>`,
        ),
      "/shop/p/:slug": ({ p }) =>
        `${IMG}<h1 class="ProductItem-details-title">${p.name}</h1><div class="product-price">$${p.price}.00</div><p>or 4 interest-free payments of $${(+p.price / 4).toFixed(2)} with Afterpay</p>${p.available ? `<div>Glaze:</div><select id="g" aria-label="Select Glaze"><option value="">Select Glaze</option>${choices(p, (l, id, out) => `<option value="${id}">${l}${out ? " (Sold Out)" : ""}</option>`)}</select><p>Quantity: <input type="number" value="1"></p><div class="sqs-add-to-cart-button" id="b" tabindex="0"><div>Add To Cart</div></div><p id="m"></p><script>b.onclick=async()=>{if(!g.value)return m.textContent='Please select the Glaze option.';const c=await put(g.value);if(!c.ok)return m.textContent='Sorry, this item is sold out.';b.firstChild.textContent='Added!';pill.hidden=false;pill.textContent=c.count+' item $'+c.total}</script>` : "<p>Sold Out</p>"}`,
      "/cart": (v) =>
        `<h2>Shopping Cart</h2><div id="root"></div><script>wait(900).then(()=>root.innerHTML='${v.cart.count ? `${lines(v, (n, c) => `<p>${n} $${c} <button aria-label="Remove">×</button>`)}<p>Subtotal $${v.cart.total}</p><form action="/checkout"><button class="cart-checkout-button">Checkout</button></form>` : "You have nothing in your shopping cart."}')</script>`,
      "/checkout": till(
        (v) =>
          `<h2>1. Your Email</h2><form method="post" action="${ORDER}"><input type="email" name="email" placeholder="Email" aria-label="Email"><p>You'll receive receipts and notifications at this email</p><button>Continue</button></form><h2>2. Delivery</h2><h2>3. Payment & Discounts</h2><h2>4. Review & Purchase</h2><h3>Order Summary</h3>${lines(v, (n, c) => `${n} $${c}`)}`,
      ),
    },
  }),
  handmade({
    name: "far-ecwid",
    exercises: "a late widget with hash routes, whose add button turns into Add More and Go to Checkout",
    goods: "Wildflower Honey|14;Creamed Honey|16;Beeswax Tapers|11",
    css: `body{font:16px Arial;width:960px;margin:auto}.grid-product{display:inline-block;width:30%}.form-control__button{padding:12px 40px;margin:4px}.ec-cart{display:flex;gap:120px}`,
    frame: (b) =>
      `<h1>Hollow Creek Apiary</h1><nav>${menu("Home,About the bees,Markets", "/")}${menu("Farm Store", "/store")}</nav>${b}<footer>Find us at the Saturday market, 8 to noon.</footer>`,
    pages: {
      "/": () => `<h2>Raw honey from our own hives</h2>${IMG}<p>Local delivery is free over $40.</p>`,
      "/store": (
        v,
      ) => `<div id="shop" class="ec-store">Loading…</div><p><a href="#!/~/account">My Account</a> <a href="#!/~/orders">Track Orders</a> <a href="#!/~/cart" id="bag">Shopping Bag</a></p><script>const goods=${JSON.stringify(v.all)};
async function draw(){const c=await state(),p=goods.find(g=>location.hash.endsWith('/p/'+g.id));bag.textContent='Shopping Bag'+(c.count?' ('+c.count+')':'');
if(p){shop.innerHTML='${IMG}<h1 class="product-details__product-title">'+p.name+'</h1><p>$'+p.price+'.00<p>In stock<p>'+(c.count?c.count+' item in the bag<p><button id="a" class="form-control__button">Add More</button><button class="form-control__button" id="go">Go to Checkout</button>':'<button id="a" class="form-control__button">Add to Bag</button>')+'<p>Save this product for later <button id="fav">Favorite</button>';a.onclick=()=>put(p.id).then(draw);fav.onclick=()=>post('${MISCLICK}');if(c.count)go.onclick=()=>location.hash='!/~/cart'}
else if(location.hash=='#!/~/cart'){if(!c.count)return shop.innerHTML='Your shopping cart is empty';post('${SHOWN}');shop.innerHTML='<div class="ec-cart"><div><h1>Shopping cart</h1>'+c.lines.map(l=>'<p>'+l.name+' Qty: '+l.quantity+' $'+l.price).join('')+'<p>TOTAL $'+c.total+'</div><div><h2>Checkout</h2><p>Enter your email address. This address will be used to send you order status updates.</p><input type="email" name="email" id="em" placeholder="Your email address"><p><button id="go" class="form-control__button">Checkout</button><h3>Next steps</h3>Delivery options<br>Payment information<br>Order confirmation</div></div>';go.onclick=()=>em.value?post('${ORDER}'):em.placeholder='Please enter your email address'}
else shop.innerHTML=goods.map(g=>'<div class="grid-product"><a href="#!/'+g.slug+'/p/'+g.id+'">${IMG}<br>'+g.name+'</a><br>$'+g.price+'.00</div>').join('')}
wait(1200).then(draw);onhashchange=draw</script>`,
    },
  }),
  handmade({
    name: "far-big-cartel",
    exercises: "a band's shop whose add button carries the price and whose cart is a form with two submits",
    goods: "Night Drive LP|25|Black-,Clear-;Tour Shirt|22|Small-,Medium,Large;Moth Tote|15|Natural,Black",
    css: `body{background:#111;color:#eee;font:15px monospace;text-align:center}a{color:#fc6}.product-card{display:inline-block;margin:30px}.button{padding:14px 60px}`,
    frame: (b, v) =>
      `<div>Orders ship Fridays. Thanks for your patience!</div><h1><a href="/">PALE MOTH</a></h1>${menu("Products,Music,Apparel,Contact", "/")}<a href="/cart">${v.cart.count} items / $${v.cart.total}</a><main>${b}</main>`,
    pages: {
      "/": (v) =>
        each(
          v.all,
          (p) =>
            `<a class="product-card" href="/product/${p.slug}">${IMG}<div>${p.name}</div><span>$</span>${p.price}.00 ${p.available ? "" : "<em>Sold out</em>"}</a>`,
        ),
      "/product/:slug": ({ p }) =>
        `<h2>${p.name}</h2><h3><span class="currency_sign">$</span>${p.price}.00</h3>${IMG}${p.available ? `<form method="post" action="/cart"><select name="cart[add][id]" required onchange="b.disabled=false"><option value="" disabled selected>Select an option</option>${choices(p, (l, id, out) => `<option value="${id}" ${out ? "disabled" : ""}>${l}${out ? " - Sold out" : ""}</option>`)}</select><p><button id="b" class="button" disabled>Add to Cart - $${p.price}.00</button></form>` : "<p>Sold out</p>"}`,
      "/cart": (v) => {
        if (v.form.has("checkout")) return redirect("/checkout/X7K2");
        take(v, "cart[add][id]");
        return v.cart.count
          ? `<h2>Cart</h2><form method="post">${lines(v, (n, c, q) => `<p>${n} <input size="2" value="${q}"> $${c}`)}<p>Subtotal $${v.cart.total}</p><button name="update">Update total</button> <button class="button" name="checkout">Checkout</button></form>`
          : "<p>Your cart is empty! Sounds like a good time to start shopping.</p>";
      },
      "/checkout/X7K2": till(
        () =>
          `<form method="post" action="${ORDER}"><h2>Customer info</h2>${fields("First name=buyer_first_name,Last name=buyer_last_name,Email=buyer_email")}<button>Next</button></form>`,
      ),
    },
  }),
  handmade({
    name: "far-next-commerce",
    exercises: "options kept in the query, a button disabled until one is chosen, and a cart that is only a drawer",
    structured: true,
    goods: "Circles T-Shirt|20|XS-,S,M,L;Prism Hoodie|50|S,M;Drawstring Bag|12|6 x 8 inch,9 x 12 inch",
    css: `body{background:#171717;color:#fff;font:15px sans-serif}a{color:#aaa}nav{display:flex;justify-content:space-between;padding:16px}.rounded-full{border-radius:99px;padding:10px 24px}.ring-2{outline:2px solid #26e}#dr{position:fixed;right:0;top:0;bottom:0;width:380px;background:#000;padding:24px}`,
    frame: (b) =>
      `<nav><a href="/">ORBIT STORE</a><span>${menu("All,Shirts,Stickers", "/")}</span><input placeholder="Search for products..."><button aria-label="Open cart" onclick="show()"><svg width="16" height="16"><rect width="16" height="16"/></svg><span id="n"></span></button></nav>${b}<div id="dr" role="dialog" aria-modal="true" hidden></div><script>async function show(){const c=await state();n.textContent=c.count||'';dr.hidden=false;dr.innerHTML='<p>My Cart <button aria-label="Close cart" onclick="dr.hidden=true">×</button></p>'+(c.count?c.lines.map(l=>'<li>'+l.name+' $'+l.price+' USD <button aria-label="Reduce item quantity">-</button>'+l.quantity+'<button aria-label="Increase item quantity">+</button></li>').join('')+'<p>Taxes $0.00 USD<p>Shipping Calculated at checkout<p>Total $'+c.total+' USD<form action="/checkouts/cn/1"><button class="rounded-full">Proceed to Checkout</button></form>':'Your cart is empty.')}</script>`,
    pages: {
      "/": (v) =>
        each(
          v.all,
          (p) => `<a href="/product/${p.slug}">${IMG}<h3>${p.name}</h3><p>$${p.price}.00<span>USD</span></p></a>`,
        ),
      "/product/:slug": ({ p, all }) =>
        `<div style="display:flex;gap:500px">${IMG}<div><h1>${p.name}</h1><p>$${p.price}.00<span>USD</span></p><dl><dt>SIZE</dt><dd>${choices(p, (l, id, out) => `<button class="rounded-full" data-v="${id}" title="Size ${l}${out ? " (Out of Stock)" : ""}" ${out ? "disabled" : ""}>${l}</button>`)}</dd></dl><button id="b" class="rounded-full" aria-label="Please select an option" disabled>+ Add To Cart</button></div></div><h2>Related Products</h2>${each(all, (x) => `<a href="/product/${x.slug}">${x.name} $${x.price}.00</a> `)}<script>wait(900).then(()=>$$('[data-v]').forEach(o=>o.onclick=()=>{$('.ring-2')?.classList.remove('ring-2');o.classList.add('ring-2');history.replaceState(0,'','?size='+o.textContent);b.disabled=false;b.ariaLabel='Add to cart';b.onclick=()=>put(o.dataset.v).then(show)}))</script>`,
      "/checkouts/cn/1": till(
        () =>
          `<form method="post" action="${ORDER}"><h2>Contact</h2>${fields("Email or mobile phone number=email,Last name=lastName,Address=address1,City=city")}<button>Continue to shipping</button></form>`,
      ),
    },
  }),
  handmade({
    name: "far-medusa",
    exercises: "a button that reads Select variant until one is chosen, and a sign-in prompt on the cart",
    goods: "Heavy Sweatshirt|45|S,M,L;Vintage Shorts|30|S,M;Jersey Sweatpants|40|M,L",
    currency: "EUR",
    css: `body{font:14px Inter,sans-serif;margin:0 24px}nav{display:flex;justify-content:space-between;padding:22px}.h-10{height:40px;min-width:80px;border:1px solid #ddd}.border-ui-border-interactive{border-color:#36f}.w-full{width:280px}`,
    frame: (b, v) =>
      `<nav><button>Menu</button><a href="/dk">NORD STORE</a><span><a href="/dk">Account</a> <a id="c" href="/dk/cart">Cart (${v.cart.count})</a></span></nav>${b}`,
    pages: {
      "/": () => `<script>location.replace('/dk')</script>`,
      "/dk": (v) =>
        `<h1>Soft basics, made to last</h1><p>Latest Drops</p>${each(v.all, (p) => `<a href="/dk/products/${p.slug}">${IMG}<p>${p.name}</p><p>€${p.price}.00</p></a>`)}`,
      "/dk/products/:slug": ({ p }) =>
        `<div style="display:flex;justify-content:space-between"><div><h2 data-testid="product-title">${p.name}</h2><p><button>Product Information</button><p><button>Shipping & Returns</button></div>${IMG}<div><span>Select Size</span><div>${choices(p, (l, id) => `<button class="h-10" data-testid="option-button" value="${id}">${l}</button>`)}</div><p>From €${p.price}.00</p><button id="b" class="h-10 w-full" disabled>Select variant</button></div></div><script>$$('[value]').forEach(o=>o.onclick=()=>{$$('[value]').forEach(x=>x.classList.toggle('border-ui-border-interactive',x==o));b.disabled=false;b.textContent='Add to cart';b.onclick=async()=>{b.disabled=true;await wait(800);c.textContent='Cart ('+(await put(o.value)).count+')';b.disabled=false}})</script>`,
      "/dk/cart": (v) =>
        v.cart.count
          ? `<h2>Already have an account?</h2>Sign in for a better experience. <button onclick="post('${MISCLICK}')">Sign in</button><h1>Cart</h1>${lines(v, (n, c) => `<p>${n} <select><option>1<option>2</select> €${c}`)}<h2>Summary</h2><button>Add Promotion Code(s)</button><p>Total €${v.cart.total}</p><a href="/dk/checkout?step=address"><button class="h-10 w-full">Go to checkout</button></a>`
          : "<h1>Cart</h1>You don't have anything in your cart.",
      "/dk/checkout": till(
        () =>
          `<h2>Shipping Address</h2><form method="post" action="${ORDER}">${fields("First name=shipping_address.first_name,Address=shipping_address.address_1,Postal code=shipping_address.postal_code,Email=email")}<button>Continue to delivery</button></form>`,
      ),
    },
  }),
];
