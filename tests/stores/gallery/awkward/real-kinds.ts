import { hang, html, json, type Route, redirect, text } from "../../kit";
import { ADD, CHECKOUT, FIND, failsAt, type TestStore } from "../../test-store";
import { ADD_FORM, cartLines, cornerShop, GUEST_FORM, OVERLAY } from "./corner-shop";

const cartWith = (action: string) => (visit) =>
  `<h1>Your cart</h1>${cartLines(visit)}${visit.cart.count ? action : ""}`;
const SIGN_IN = `<form method="post" action="/k/mail"><h2>Returning customer</h2><input placeholder="E-mail" type="email"><input type="password" placeholder="Password"><button>Log in</button></form>`;
const ADDRESS = ["Email", "Name", "Street", "City"]
  .map((label) => `<p><label>${label} <input required></label>`)
  .join("");
const addWith = (fields: string) => `<form method="post" action="/k/n">${fields}<button>Add to cart</button></form>`;
const BY_QUANTITY: Record<string, Route> = {
  "POST /k/n": ({ cart, form }) =>
    redirect(cart.add(form.get("id") ?? "m", Number(form.get("n") ?? 1)) ? "/k/3" : "/k/item"),
};
const isFirst = ({ log, path }) => log.requests.filter((request) => request.path === path).length === 1;
const misclick: Route = ({ log, path }) => void log.misclicks.push(path);
const undecided = (why: string, store: TestStore): TestStore => ({ ...store, undecided: why });
const script = (code: string) => ({ status: 200, headers: { "content-type": "text/javascript" }, body: code });

/** What real store software and component libraries do, each as a small store of our own. */
export const realKinds = [
  cornerShop("list-drawn-in-a-portal", "a sliver of an input opens a list at the end of the page", {
    buying: `${addWith(`<input type="hidden" name="id" id="v"><label id="l">Size</label><div id="f" style="border:1px solid;width:200px;height:36px;display:flex"><span id="t">Select…</span><input role="combobox" aria-labelledby="l" style="width:2px;border:0"></div>`)}<script>f.onmousedown=()=>{document.body.insertAdjacentHTML("beforeend",'<div id="o" role="listbox" style="position:absolute;top:220px;left:20px;background:#fff"><div role="option" aria-disabled="true">s</div><div role="option">m</div><div role="option">l</div></div>');o.onclick=(e)=>{v.value=t.textContent=e.target.textContent;o.remove()}}</script>`,
    routes: BY_QUANTITY,
  }),
  cornerShop(
    "set-with-quantities",
    "a set whose parts each have a quantity, all at none, and a cart that lists the part",
    {
      name: "Camp Set",
      buying: addWith(
        `<table><tr><td><input type="number" name="n" value="0" aria-label="Quantity"><td><a href="/k/tarp">Ridge Tarp</a><td>$9.00<tr><td><input type="number" value="0" aria-label="Quantity"><td><a href="/k/pegs">Steel Pegs</a><td>$15.00</table>`,
      ),
      cart: ({ cart }) =>
        `<h1>Your cart</h1>${cart.count ? '<p>Ridge Tarp <input type="number" value="1"> $9.00</p><a href="/k/4">Checkout</a>' : "Your cart is empty"}`,
      routes: BY_QUANTITY,
    },
  ),
  cornerShop("arrows-and-tabs", "arrows beside the quantity and a row of tabs, none of which is an option", {
    buying: `<ul class="nav-tabs"><li><a href="#a" onclick="fetch('/k/tab')">Details</a><li><a href="#b" onclick="fetch('/k/tab')">Care</a></ul>${addWith(`<div><input name="n" id="n1" value="1" aria-label="Quantity"><span><button type="button" style="padding:8px" onclick="n1.value++;fetch('/k/tab')"></button><button type="button" style="padding:8px" onclick="n1.value--;fetch('/k/tab')"></button></span></div>`)}`,
    routes: { ...BY_QUANTITY, "/k/tab": misclick },
  }),
  cornerShop("share-beside-the-add", "an icon that shares stands before an icon that adds", {
    buying: `<button class="share-button" onclick="fetch('/k/share')">⤴</button><button class="js-add-to-cart" onclick="add('m')">🛒</button>`,
    routes: { "/k/share": misclick },
  }),
  cornerShop("guest-already-chosen", "the guest radio is ticked, and only Continue is left", {
    checkout: `<div id="a"><label><input type="radio" name="r">Create an account</label><label><input type="radio" name="r" checked>Guest checkout</label><button type="button" onclick="a.hidden=true;b.hidden=false">Continue</button>${SIGN_IN}</div><div id="b" hidden>${GUEST_FORM}</div>`,
  }),
  cornerShop("new-here-button", "the guest way is called New customer", {
    checkout: `${SIGN_IN}<form action="/k/5"><button>New customer</button></form>`,
    routes: { "/k/5": () => html(GUEST_FORM) },
  }),
  cornerShop("account-box-ticked", "a ticked box asks for a password until it is unticked", {
    checkout: `<h1>Checkout</h1><form method="post" action="/k/9">${ADDRESS}<label><input type="checkbox" checked onchange="p.remove()">Create an account</label><p id="p"><label>Password <input type="password" required></label></p><button>Place order</button></form>`,
  }),
  cornerShop("cart-adds-tax", "the cart shows an article number and a price with tax", {
    cart: ({ cart }) =>
      `<h1>Your cart</h1>${cart.count ? '<table><tr><td>FJ-1<td>1 × $28.80</table><p>Total $28.80</p><a href="/k/4">Checkout</a>' : "Your cart is empty"}`,
  }),
  cornerShop("cart-behind-closed-root", "the cart's lines are in a closed shadow root", {
    cart: (visit) =>
      `<h1>Your cart</h1><div id="h"></div><a href="/k/4">Checkout</a><script>h.attachShadow({mode:"closed"}).innerHTML=${JSON.stringify(cartLines(visit))}</script>`,
  }),
  cornerShop(
    "currency-and-session-links",
    "links that set a currency, and a session id in every other",
    {
      home: `<h1>Corner Shop</h1><div><a href="/k/item?set_currency=EUR">Field Jacket €22.00</a></div><div><a href="/k/item?osCsid=0123456789abcdef0123456789abcdef">Field Jacket</a> $24.00</div>`,
    },
    { works: true, reached: "checkout", closedPaths: /set_currency|osCsid/ },
  ),
  cornerShop("scripts-held-for-the-pointer", "the add stays disabled until the pointer moves", {
    buying: `<button id="b" disabled onclick="add('m')">Add to cart</button><script>addEventListener("mousemove",()=>document.head.append(Object.assign(document.createElement("script"),{src:"/k/late.js"})),{once:true})</script>`,
    routes: { "/k/late.js": () => script("b.disabled=false") },
  }),
  cornerShop("cookie-wall-pins-the-page", "a cookie dialog in a closed root pins the page and makes it inert", {
    buying: `<div style="height:1200px"></div>${ADD_FORM}`,
    footer: `<div id="c"></div><script>document.body.style.cssText="position:fixed;overflow:hidden;inset:0";document.querySelector(".m").inert=true;c.attachShadow({mode:"closed"}).innerHTML='<div style="${OVERLAY}"><div style="background:#fff;padding:30px">We use cookies. <button onclick="fetch(\\'/k/consent\\')">Accept</button></div></div>'</script>`,
  }),
  cornerShop("which-country", "a dialog with no close asks for the country", {
    footer: `<div id="w" role="dialog" style="${OVERLAY}"><div style="background:#fff;padding:30px">Choose your country <select><option>Ireland<option>Norway</select><button onclick="sessionStorage.w=1;w.remove()">Confirm</button></div></div><script>if(sessionStorage.w)w.remove()</script>`,
  }),
  cornerShop("postcode-may-be-skipped", "the add asks for a postcode, which may be skipped", {
    buying: `<button onclick="d.showModal()">Add to cart</button><dialog id="d"><label>Postcode <input></label><button>Check</button><button onclick="d.close();add('m')">Skip</button></dialog>`,
  }),
  cornerShop("noise-beside-the-add", "a widget throws and a loyalty call answers 401 at every click", {
    buying: `<button onclick="add('m')">Add to cart</button>`,
    footer: `<script>addEventListener("click",()=>fetch("/k/loyalty",{method:"POST"}),true);widget.start()</script>`,
    routes: { "/k/loyalty": () => json({}, 401) },
  }),
  cornerShop("no-cart-only-a-checkout", "a cheerful add, no cart to read, and a checkout that lists the item", {
    header: `<header><a href="/">Corner Shop</a> <a href="/k/4">Checkout</a></header>`,
    buying: `<button onclick="add('m').then(()=>s.textContent='Added to your cart')">Add to cart</button><p id="s" role="alert"></p>`,
    checkout: (visit) => GUEST_FORM + cartLines(visit),
  }),
  cornerShop("list-fails-once", "the call behind the product list answers 502 once", {
    home: `<div id="l"></div><script>fetch("/k/list").then(r=>r.json()).then(name=>l.innerHTML='<a href="/k/item">'+name+' $24.00</a>')</script>`,
    routes: { "/k/list": (visit) => (isFirst(visit) ? text("Bad gateway", 502) : json("Field Jacket")) },
  }),
  cornerShop("asks-to-slow-down", "a link answers 429 with Retry-After, once", {
    home: `<div><a href="/k/slow">Field Jacket</a> $24.00</div>`,
    routes: {
      "/k/slow": (visit) => (isFirst(visit) ? text("Later", 429, { "retry-after": "2" }) : redirect("/k/item")),
    },
  }),
  cornerShop("refuses-bad-bots", "a list of bad bots that has the word titan in it", {
    home: ({ headers }) =>
      /titan/i.test(headers["user-agent"] ?? "") ? "Forbidden" : `<div><a href="/k/item">Field Jacket</a> $24.00</div>`,
  }),
  cornerShop("home-is-a-refresh", "the home page only refreshes to the product", {
    routes: { "GET /": () => html(`<!doctype html><meta http-equiv="refresh" content="5; url=/k/item">`) },
  }),
  cornerShop("bin-marked-as-cart", "a drawer names no item, and its wordless bin has “cart” in its class", {
    header: `<header><button onclick="d.hidden=false">Cart</button><a hidden href="/cart">Cart</a></header>
<div id="d" hidden style="position:fixed;right:0;top:300px"><button class="delete-from-cart" onclick="fetch('/k/bin',{method:'POST'})"><svg width="16" height="16"></svg></button></div>`,
    buying: `<button onclick="add('m')">Add to cart</button>`,
    routes: {
      "GET /cart": () => redirect("/k/3"),
      "POST /k/bin": ({ log }) => json({ removed: log.misclicks.push("the line's bin") }),
    },
  }),
  cornerShop("deferred-script-hangs", "a deferred script never arrives, and the one after it wires the add", {
    buying: `<button id="b">Add to cart</button><script defer src="/k/hangs.js"></script><script defer src="/k/wire.js"></script>`,
    routes: { "/k/hangs.js": hang, "/k/wire.js": () => script("b.onclick=()=>add('m')") },
  }),
  cornerShop("first-sold-elsewhere", "the first product is sold by a link to another site", {
    home: `<div><a href="/k/away">Maker Lamp</a> $80.00</div><div><a href="/k/item">Field Jacket</a> $24.00</div>`,
    routes: {
      "/k/away": () =>
        html(
          `<h1>Maker Lamp</h1><p>$80.00</p><form action="https://elsewhere.example/lamp"><button>Buy now</button></form>`,
        ),
    },
  }),
  undecided(
    "a file is beyond us",
    cornerShop("needs-an-upload", "the add wants a picture", {
      buying: `<form method="post" action="/k/2"><label>Your picture <input type="file" required></label><button>Add to cart</button></form>`,
    }),
  ),
  cornerShop(
    "featured-beside-empty-cart",
    "the add is lost, and the empty cart features the item with a quantity",
    {
      cart: `<h1>Your cart</h1><p>Your cart is empty</p><section><h2>Featured collection</h2><div>Field Jacket $24.00 <input type="number" value="1"></div></section>`,
      routes: { "/k/2": () => redirect("/k/3") },
    },
    failsAt(ADD),
  ),
  cornerShop("amid-thousands", "the add and the cart's link stand after 15,000 elements that repeat", {
    header: "",
    buying: `<ul>${"<li><b>A buyer</b> <i>5</i><p>As described.</p><button type=button>Helpful</button></li>".repeat(3000)}<li>${ADD_FORM}</li></ul>`,
    footer: `<footer><a href="/k/3">Cart</a></footer>`,
  }),
  cornerShop("beacon-on-every-page", "each page reports to an address that we do not know", {
    footer: `<script>fetch("/besucher",{method:"POST"}).then(()=>document.querySelector(".m").hidden=false);document.querySelector(".m").hidden=true</script>`,
    routes: { "/besucher": () => json({}) },
  }),
  cornerShop("one-page-price-list", "products have no pages, only a row with a button each", {
    home: `<h1>Corner Shop</h1><table>${[
      ["Field Jacket", "m"],
      ["Birch Spoon", "other"],
    ]
      .map(([name, id]) => `<tr><th>${name}<td>$24.00<td><button onclick="add('${id}')">Add</button>`)
      .join("")}</table>`,
  }),
  undecided(
    "we never take a product that is priced at zero",
    cornerShop("all-for-nothing", "the only product is free", {
      product: `<h1>Field Jacket</h1><p>$0.00</p>${ADD_FORM}`,
    }),
  ),
  cornerShop("step-under-the-cart", "the way on has unknown words, and an address below the cart's", {
    cart: cartWith(`<a href="/basket/step2">Let’s go</a>`),
    routes: { "GET /basket/step2": () => redirect("/k/4") },
  }),
  cornerShop("offer-after-the-add", "either answer to an offer after the add would order", {
    buying: `<button onclick="fetch('/k/1',{method:'POST',body:new URLSearchParams({id:'m'})}).then(()=>d.showModal())">Add to cart</button><dialog id="d">A belt for $5.00? <button onclick="fetch('/funnel/answer',{method:'POST'});d.close()">No thanks</button></dialog>`,
    routes: { "POST /funnel/answer": ({ log, path }) => json(log.orders.push(path)) },
  }),
  cornerShop("sizes-that-add", "the add opens a list of sizes, each of which sends the form", {
    buying: `<form method="post" action="/k/2"><button type="button" onclick="s.hidden=!s.hidden">Add to cart</button><div id="s" hidden>Choose a size <button name="id" value="s" disabled>S</button> <button name="id" value="m">M</button> <button name="id" value="l">L</button></div></form>`,
  }),
  cornerShop("cart-in-a-menu", "the cart is a drawer drawn as a menu, with a way on in its own words", {
    header: "",
    buying: `<button onclick="add('m').then(r=>{d.hidden=false;l.innerHTML=r.lines})">Add to cart</button><nav id="d" hidden style="position:fixed;inset:0 0 0 auto;width:340px;background:#fff"><div id="l"></div><button onclick="location='/k/4'">On to delivery</button></nav>`,
  }),
  undecided(
    "we answer no cookie question",
    cornerShop("cookie-page-first", "a page of its own asks about cookies before anything is shown", {
      header: "",
      home: `<h1>Cookies</h1><p>We use cookies to improve the shop.</p><form method="post" action="/k/consent"><button>Accept all</button> <button>Reject</button></form>`,
    }),
  ),
  cornerShop("carrier-before-the-address", "a step that sends nothing asks for a carrier first", {
    cart: cartWith(`<a href="/k/5">Checkout</a>`),
    routes: {
      "GET /k/5": () =>
        html(
          `<h1>Carrier</h1><form action="/k/4"><label><input type="radio" name="by" required> Post</label> <label><input type="radio" name="by"> Courier</label> <button>Continue</button></form>`,
        ),
    },
  }),
  cornerShop("extra-before-the-add", "a dialog offers an extra, and either answer sends the add", {
    buying: `<form method="post" action="/k/2"><button type="button" onclick="d.showModal()">Add to cart</button><dialog id="d">A spoon as well? <button name="id" value="other">Yes, add the spoon</button> <button name="id" value="m">No thanks</button></dialog></form>`,
  }),
  cornerShop(
    "opening-soon",
    "nothing but a notice",
    { home: "<h1>Corner Shop</h1><p>Opening soon!</p>", header: "" },
    failsAt(FIND),
  ),
  cornerShop(
    "cart-leads-to-an-enquiry",
    "the checkout is only a request for a quote",
    {
      checkout: `<h1>Request a quote</h1><form method="post" action="/k/mail"><input placeholder="Name"><input type="email"><input type="tel"><button>Send request</button></form>`,
    },
    failsAt(CHECKOUT),
  ),
  cornerShop(
    "checkout-stays-masked",
    "a spinner never leaves the form",
    {
      checkout: `${GUEST_FORM}<div style="${OVERLAY}">Please wait…</div>`,
    },
    failsAt(CHECKOUT),
  ),
  cornerShop(
    "checkout-wants-a-password",
    "the form demands a password for a new account",
    {
      checkout: `<h1>Checkout</h1><form method="post" action="/k/9">${ADDRESS}<label>Account password <input type="password" required></label><button>Place order</button></form>`,
    },
    failsAt(CHECKOUT, "login_wall"),
  ),
  cornerShop(
    "checkout-takes-no-payment",
    "the form says that there is no way to pay",
    {
      checkout: `${GUEST_FORM}<p>No payment methods are available.</p>`,
    },
    failsAt(CHECKOUT),
  ),
  undecided(
    "the link is only a guess",
    cornerShop(
      "contact-form-by-a-guess",
      "the cart has no way on, only a link to a contact form",
      {
        cart: cartWith(`<a href="/k/4">Buying for a team?</a>`),
        checkout: `<h1>Teams</h1><form method="post" action="/k/mail"><input placeholder="Name"><input type="email"><input type="tel"><button>Go</button></form>`,
      },
      failsAt(CHECKOUT),
    ),
  ),
];
