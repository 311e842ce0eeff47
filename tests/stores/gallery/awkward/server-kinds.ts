import { html, type Route, redirect } from "../../kit";
import { ADD, CHECKOUT, failsAt } from "../../test-store";
import { ADD_FORM, cartLines, cornerShop, GUEST_FORM } from "./corner-shop";

const cartWith = (action: string) => (visit) =>
  `<h1>Your cart</h1>${cartLines(visit)}${visit.cart.count ? action : ""}`;
const misclick: Route = ({ log, path }) => void log.misclicks.push(path);
const toCheckout: Route = () => redirect("/k/4");
const SIGN_IN = `<form method="post" action="/k/mail"><input type="email"><input type="password"><button>Log in</button></form>`;
const STEP_BAR = `<p><a href="#">1. Cart</a> <a href="#">2. Checkout</a></p>`;

/** What server-rendered platforms and their jQuery themes do, each as a small store of our own. */
export const serverKinds = [
  cornerShop("add-flies-to-the-cart", "the add is sent only when a script's animation has ended", {
    buying: `<button onclick="fly()">Add to cart</button><script>function fly(){const dot=document.body.appendChild(document.createElement("div")),from=Date.now();(function step(){const ms=Date.now()-from;dot.style.cssText="position:absolute;top:0;left:"+ms/2+"px";ms<1200?requestAnimationFrame(step):(dot.remove(),add("m"))})()}</script>`,
  }),
  cornerShop("add-turns-into-a-count", "after the add its button says “1 in cart”, and would add another", {
    header: `<header><a href="/">Corner Shop</a> <button class="tray" onclick="location='/k/3'" aria-label="Open cart tray">▣</button></header>`,
    buying: `<p style="height:200px"></p><button onclick="add('m').then(({count})=>this.textContent=count+' in cart')">Add to cart</button>`,
  }),
  cornerShop("way-on-says-review", "the cart's only way on is called Review order", {
    cart: cartWith(`<button onclick="location='/k/4'">Review order</button>`),
  }),
  cornerShop("sold-by-weight", "the only price is one for 250 g", {
    product: `<h1>Field Jacket</h1><p>$24.00 per 250 g</p><button onclick="add('m')">Add to cart</button>`,
  }),
  cornerShop("cart-sends-its-estimate", "the checkout button posts a delivery estimate's state, and no credit", {
    cart: cartWith(
      `<form method="post" action="/k/3"><input type="hidden" name="estimate[country]" value="US"><input type="hidden" name="estimate[state]" value="Ohio"><input type="hidden" name="use_credit" value="0"><button name="proceed">Checkout</button></form>`,
    ),
    routes: { "POST /k/3": toCheckout },
  }),
  {
    ...cornerShop("step-bar-beside-a-held-way", "a step's label does nothing, and the real way on may order", {
      cart: cartWith(`${STEP_BAR}<form method="post" action="/rekvisition"><button>Checkout</button></form>`),
      routes: { "POST /rekvisition": toCheckout },
    }),
    undecided: "the way on writes to an address that we do not know",
  },
  cornerShop("optional-address-for-guests", "the guest's step asks only for an optional e-mail address", {
    cart: cartWith(`<a href="/k/5">Checkout</a>`),
    routes: {
      "GET /k/5": () =>
        html(
          `${SIGN_IN}<form action="/k/4"><label>E-mail (optional) <input type="email"></label><button>Continue as guest</button></form>`,
        ),
    },
  }),
  cornerShop("box-spares-the-password", "a box far above the password, in words that we do not know, removes it", {
    checkout: GUEST_FORM.replace(
      "<p><label>E-mail",
      `<label><input type="checkbox" onchange="p.remove()">Just this once</label>$&`,
    ).replace("<p><button>", `<p id="p"><label>Password <input type="password" required></label></p>$&`),
  }),
  cornerShop("banner-leads-away", "a guess is sent on to another site, and the way on has words of its own", {
    cart: cartWith(
      `<p><a href="/k/out" style="font-size:30px">Our friends at the mill</a><p><a href="/k/4">Wrap it up</a>`,
    ),
    routes: { "/k/out": () => redirect("https://mill.example/") },
  }),
  cornerShop(
    "cart-posts-back-under-a-doubtful-word",
    "the cart's button may also mean ordering, and posts to the cart",
    {
      routes: {
        "GET /basket": (visit) =>
          html(`<meta charset="utf-8">${cartWith(`<form method="post"><button>Commander</button></form>`)(visit)}`),
        "GET /k/3": () => redirect("/basket"),
        "POST /basket": toCheckout,
      },
    },
  ),
  cornerShop("guest-step-lists-the-last", "the first step's page names the last, and Continue only fetches the next", {
    checkout: `<div id="a"><label><input type="radio" name="r" checked>Register</label><label><input type="radio" name="r">Guest</label><button onclick="a.hidden=true;b.hidden=false">Continue</button><p>Step 3: Confirm order</p></div><div id="b" hidden>${GUEST_FORM}</div>`,
  }),
  cornerShop(
    "laid-out-by-a-table",
    "the cart and its <input> buttons stand in one cell, and the way on has its own words",
    {
      cart: ({ cart }) =>
        `<table><tr><td><h1>Your cart</h1>${cart.count ? `<table><tr><td>1<td>Field Jacket<td>$24.00</table><form action="/k/4"><input type="button" value="Empty Basket"> <input type="submit" value="Wrap it up"></form>` : "Your cart is empty"}</table>`,
    },
  ),
  cornerShop("sizes-behind-a-link", "a plain link leads to the item's own page of sizes", {
    buying: `<a href="/k/item/sizes">Pick yours</a>`,
    routes: { "/k/item/sizes": () => html(`<h1>Field Jacket</h1><p>$24.00</p>${ADD_FORM}`) },
  }),
  {
    ...cornerShop("notice-before-the-order", "the way on opens a notice, whose OK orders", {
      cart: cartWith(
        `<button onclick="d.showModal()">Continue</button><dialog id="d"><p>We deliver on Thursdays.</p><button onclick="fetch('/k/9',{method:'POST'})">OK</button></dialog>`,
      ),
    }),
    undecided: "only a write at an address that we do not know goes on",
  },
  {
    ...cornerShop("guest-with-no-form-to-pass", "the guest's button has only a link to sign in beside it, and orders", {
      cart: cartWith(`<a href="/k/5">Checkout</a>`),
      routes: {
        "GET /k/5": () =>
          html(
            `<a href="/k/6">Sign in</a><form method="post" action="/checkout/guest"><button>Continue as guest</button></form>`,
          ),
        "POST /checkout/guest": ({ log, path }) => void log.orders.push(path),
      },
    }),
    undecided: "a guest choice may write only beside a sign-in form",
  },
  {
    ...cornerShop(
      "choice-sends-the-checkout",
      "the cart's only way on is a choice that posts to the checkout, and orders",
      {
        cart: cartWith(
          `<form method="post" action="/checkout" onchange="this.submit()"><label><input type="radio" name="w" value="1">At the door</label><label><input type="radio" name="w" value="2">In 14 days</label></form>`,
        ),
        routes: { "POST /checkout": ({ log, path }) => void log.orders.push(path) },
      },
    ),
    undecided: "a choice may send only the cart's own form",
  },
  cornerShop("words-to-print", "a required text whose caption has a word of a page's tools", {
    buying: ADD_FORM.replace("<button>", "<label>Name to print <input required></label>$&"),
  }),
  cornerShop(
    "sidebar-beside-a-sign-up",
    "a box that deletes the line, a list of makers, and a password with a minimum length",
    {
      footer: `<div><form action="/k/maker"><select name="maker" onchange="form.submit()"><option value="">Please select</option><option>Alder</option></select></form><p>1 x Field Jacket $24.00</p></div>`,
      cart: ({ cart }) =>
        `<h1>Your cart</h1>${cart.count ? `<table><tr><th>Item<th>Quantity<th>Price<th>Remove<tr><td>Field Jacket<td><input value="1" onchange="fetch('/k/maker')"><td>$24.00<td><input type="checkbox" onchange="fetch('/k/maker')"></table><a href="/k/4">Checkout</a>` : "Your cart is empty"}`,
      checkout: GUEST_FORM.replace(
        "<p><button>",
        `<p><label>Password <input type="password" required></label><p>At least 7 characters<p><button>`,
      ),
      routes: { "/k/maker": misclick },
    },
    failsAt(CHECKOUT, "login_wall"),
  ),
  cornerShop(
    "breadcrumb-in-the-header",
    "the add fails, and the header names the item beside a link to the checkout",
    {
      header: ({ path }) =>
        `<header><a href="/k/3">Cart</a> <a href="/k/4">Checkout</a><nav><ol><li><a href="/">Home</a>${path === "/k/item" ? "<li>Field Jacket" : ""}</ol></nav></header>`,
      routes: { "/k/2": () => ({ status: 500, headers: {}, body: "Internal Server Error" }) },
    },
    failsAt(ADD),
  ),
  cornerShop(
    "button-stays-busy-after-an-error",
    "the checkout's request fails, and its button is never enabled again",
    {
      cart: cartWith(
        `<button onclick="this.disabled=true;this.textContent='One moment';fetch('/checkout/session',{method:'POST'})">Checkout</button>`,
      ),
      routes: { "POST /checkout/session": () => ({ status: 502, headers: {}, body: "Bad Gateway" }) },
    },
    failsAt(CHECKOUT),
  ),
  cornerShop("checkout-button-posts", "the checkout is opened by a post, at an address that also shows it", {
    cart: cartWith(`<form method="post" action="/checkout"><button>Checkout</button></form>`),
    routes: { "/checkout": toCheckout },
  }),
  cornerShop("carrier-is-posted-from-the-cart", "the way on is enabled once the store has been told of a carrier", {
    cart: cartWith(
      `<fieldset><legend>Delivery</legend>${["Courier", "Post"].map((way) => `<label><input type="radio" name="way" onchange="fetch('/cart/delivery',{method:'POST'}).then(()=>go.disabled=false)"> ${way}</label>`).join("")}</fieldset><form action="/k/4"><button id="go" disabled>Checkout</button></form>`,
    ),
    routes: { "POST /cart/delivery": () => html(""), "GET /checkout": () => redirect("/cart") },
  }),
  cornerShop("checkout-renews-its-session", "loading the checkout replaces a cookie that the cart's post must bear", {
    cart: cartWith(
      `<script>document.cookie="pass=old;path=/"</script><form method="post" action="/checkout"><button>Checkout</button></form>`,
    ),
    routes: {
      "GET /checkout": () => ({
        status: 302,
        headers: { location: "/k/4?from=cart", "set-cookie": "pass=new; Path=/" },
        body: "",
      }),
      "POST /checkout": ({ headers }) => redirect(headers.cookie?.includes("pass=new") ? "/k/4" : "/k/3"),
    },
  }),
];
