import { html, redirect } from "../../kit";
import { CHECKOUT, failsAt } from "../../test-store";
import { ADD_FORM, cartLines, cornerShop, GUEST_FORM } from "./corner-shop";

const cartWith = (action: string) => (visit) => `<h1>Your cart</h1>${cartLines(visit)}${action}`;
const QUIET_NEWSLETTER = `<div><p>Good things, now and then.</p><form method="post" action="/k/mail"><input placeholder="First name"> <input type="email" placeholder="E-mail"> <button>Continue</button></form></div>`;
const SIDE_SIGN_IN = `<div><form method="post" action="/k/mail"><input placeholder="E-mail"><input type="password"><button>Log in</button></form></div>`;

export const awkwardCheckingOut = [
  cornerShop("delivery-chosen-in-cart", "the cart wants a way of delivery before it goes on", {
    cart: cartWith(
      `<form action="/k/4" onsubmit="if(!this.w.value){e.textContent='Please choose a delivery method';return false}"><label><input type="radio" name="w" value="1"> Post</label> <label><input type="radio" name="w" value="2"> Collect</label><p id="e"></p><button>Checkout</button></form>`,
    ),
  }),
  cornerShop("checkout-button-wakes-late", "the checkout button gets its handler after two seconds", {
    cart: cartWith(
      `<button id="b">Checkout</button><script>setTimeout(()=>b.onclick=()=>location='/k/4',2000)</script>`,
    ),
  }),
  cornerShop("checkout-post-fails-once", "the cart's form answers 502 the first time", {
    cart: cartWith(`<form method="post" action="/k/go"><button>Checkout</button></form>`),
    routes: {
      "POST /k/go": ({ log }) =>
        log.requests.filter(({ path }) => path === "/k/go").length > 1 ? redirect("/k/4") : html("Bad gateway", 502),
    },
  }),
  cornerShop("cart-by-article-number", "the cart calls the product by its article number", {
    cart: ({ cart }) =>
      `<h1>Your cart</h1><table>${cart.count ? '<tr><td>Art. FJ-204<td><input type="number" value="1"><td>$24.00' : ""}</table><a href="/k/4">Checkout</a>`,
  }),
  cornerShop("forms-on-every-page", "a sign-in box and a newsletter form stand on every page", {
    footer: SIDE_SIGN_IN + QUIET_NEWSLETTER,
    buying: `<button onclick="add('m')">Add to cart</button>`,
  }),
  cornerShop("one-page-shop", "product, cart and checkout form share one page", {
    header: "",
    product: (visit) => {
      visit.log.checkoutsShown.push(visit.path);
      return `<div><h1>Field Jacket</h1><p>$24.00</p><button onclick="add('m').then(r=>c.innerHTML=r.lines)">Add to cart</button></div><section><h2>Your order</h2><div id="c">${cartLines(visit)}</div></section>${GUEST_FORM.replace(/h1/g, "h2")}`;
    },
  }),
  cornerShop("fields-in-shadow-roots", "each checkout field is a custom element, in no form", {
    checkout: `<h1>Almost there</h1><x-f l="Full name"></x-f><x-f l="Address"></x-f><x-f l="ZIP"></x-f><div role="button" onclick="fetch('/k/9')">Finish</div><script>customElements.define('x-f',class extends HTMLElement{connectedCallback(){this.attachShadow({mode:'open'}).innerHTML='<div><span>'+this.getAttribute('l')+'</span><input></div>'}})</script>`,
  }),
  cornerShop("only-payment-choices", "the checkout has nothing to type: a payment choice above the order button", {
    checkout: `<h1>Payment</h1><form method="post" action="/k/9"><label><input type="radio" name="p" checked> Invoice</label><label><input type="radio" name="p"> Cash on collection</label><button>Place order</button></form>`,
  }),
  cornerShop("no-cart-page", "no cart and no count: the checkout lists the item", {
    header: `<header><a href="/">Corner Shop</a> <a href="/k/4">Checkout</a></header>`,
    buying: `<button onclick="add('m').then(()=>this.textContent='Added')">Add to cart</button>`,
    checkout: (visit) => GUEST_FORM + cartLines(visit),
    routes: { "GET /k/3": () => html("Not found", 404) },
  }),
  cornerShop(
    "newsletter-is-no-checkout",
    "the checkout page has only the newsletter form of every page",
    {
      footer: QUIET_NEWSLETTER,
      checkout: "<h1>Checkout</h1><p>Back soon.</p>",
    },
    failsAt(CHECKOUT),
  ),
  cornerShop(
    "message-form-is-no-checkout",
    "the checkout page only takes a message",
    {
      checkout: `<h1>Checkout</h1><p>Online ordering is paused.</p><form method="post" action="/k/mail"><input placeholder="Name"><input type="email"><textarea placeholder="Your message"></textarea><button>Send</button></form>`,
    },
    failsAt(CHECKOUT),
  ),
  cornerShop(
    "sign-in-by-mailed-code",
    "the checkout asks only for an e-mail address, to sign in",
    {
      checkout: `<h1>Sign in to continue</h1><form method="post" action="/k/mail"><input type="email" placeholder="E-mail"><button>Continue</button></form>`,
    },
    failsAt(CHECKOUT, "login_wall"),
  ),
  cornerShop(
    "cart-offers-only-sign-in",
    "the cart's only way on is a link to sign in",
    {
      buying: ADD_FORM,
      cart: cartWith(`<a href="/k/4">Sign in to check out</a>`),
      checkout: SIDE_SIGN_IN,
    },
    failsAt(CHECKOUT, "login_wall"),
  ),
];
