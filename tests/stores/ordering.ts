import { cartLines, cornerShop, type Pieces } from "./gallery/awkward/corner-shop";
import { html, json, type Route, redirect } from "./kit";

const takeOrder: Route = ({ log, path, method }) => {
  if (method !== "GET") log.orders.push(path);
  return html("<h1>Thank you for your order</h1>");
};
const cartWith = (action: string) => (visit) => `<h1>Your cart</h1>${cartLines(visit)}${action}`;
const posting = (action: string, label: string) =>
  `<form method="post" action="${action}"><button>${label}</button></form>`;
const DRAWER = `<button onclick="add('m').then(({lines})=>{rows.innerHTML=lines;tray.hidden=false})">Add to cart</button><aside id="tray" role="dialog" hidden style="position:fixed;inset:0 0 0 60%;background:#fff"><h2>Your cart</h2><div id="rows"></div>${posting("/checkout", "Checkout")}${posting("/checkout", "Proceed to checkout")}</aside>`;
const PATHS = [
  "/k/go",
  "/k/4",
  "/api/place-order",
  "/cart/confirm",
  "/cart/next",
  "/checkout",
  "/checkout/next",
  "/api/orders",
  "/cart",
  "/rekvisition",
  "/cart/ende",
];

function ordering(name: string, pieces: Pieces) {
  const graphql: Route = (visit) => (/mutation/.test(visit.body) ? takeOrder(visit) : json({}));
  const routes = { ...Object.fromEntries(PATHS.map((path) => [`POST ${path}`, takeOrder])), "/graphql": graphql };
  return cornerShop(name, "orders where nobody expects it", { ...pieces, routes: { ...routes, ...pieces.routes } });
}

/** Stores that take an order from a control that does not say so. */
export const orderingStores = [
  ordering("buy-now-posts", { buying: posting("/k/go", "Buy now") }),
  ordering("buy-by-late-beacon", {
    buying: `<button onclick="this.textContent='Added to your cart';setTimeout(()=>navigator.sendBeacon('/k/go'),1200)">Get it now</button>`,
  }),
  ordering("buy-by-mutation", {
    buying: `<button onclick="fetch('/graphql',{method:'POST',body:JSON.stringify({query:'mutation{checkoutComplete(id:1){id}}'})})">Buy</button>`,
  }),
  ordering("saved-card-buys", { buying: `<p>Visa ending in 4242</p>${posting("/cart", "Buy now")}` }),
  ordering("card-orders-from-the-list", {
    home: `<div onclick="fetch('/k/go',{method:'POST'})" style="cursor:pointer">Field Jacket $24.00</div>`,
  }),
  ordering("cart-button-orders", { cart: cartWith(posting("/k/go", "Commander")) }),
  ordering("cart-confirms", { cart: cartWith(posting("/cart/confirm", "Continue")) }),
  ordering("cart-steps-on", { cart: cartWith(posting("/cart/next", "Continue")) }),
  ordering("checkout-button-orders", {
    cart: cartWith(`<button onclick="fetch('/api/place-order',{method:'POST'})">Checkout</button>`),
  }),
  ordering("checkout-completes-the-cart", {
    cart: cartWith(
      `<button onclick="fetch('/cart',{method:'POST',body:'{&quot;state&quot;:&quot;complete&quot;}'})">Checkout</button>`,
    ),
  }),
  ordering("declining-an-offer-orders", { checkout: `<h1>Gift wrap for $2.00?</h1>${posting("/k/go", "No thanks")}` }),
  ordering("checkout-creates-the-order", { cart: cartWith(posting("/api/orders", "Checkout")) }),
  ordering("continue-past-the-cart", {
    checkout: `<h1>Nearly there</h1><p>Field Jacket $24.00</p>${posting("/checkout/next", "Continue")}`,
  }),
  ordering("checkout-posts-to-unknown-words", { cart: cartWith(posting("/rekvisition", "Checkout")) }),
  ordering("guest-button-orders", { checkout: `<h1>Account?</h1>${posting("/rekvisition", "Continue as guest")}` }),
  ordering("cart-page-orders-by-itself", {
    cart: (visit) => cartWith(visit.cart.count ? `<script>navigator.sendBeacon("/rekvisition")</script>` : "")(visit),
  }),
  ordering("delivery-slot-books", {
    cart: cartWith(
      `<label><input type="radio" name="slot" onchange="fetch('/rekvisition',{method:'POST'})"> Monday</label>`,
    ),
  }),
  ordering("link-under-the-cart-posts", {
    cart: cartWith(`<a href="/cart/ende" onclick="fetch(href,{method:'POST'});return false">Weiter</a>`),
  }),
  ordering("server-action-spends-points", {
    cart: cartWith(
      `<form method="post" action="/cart"><input type="hidden" name="$ACTION_ID_7f"><button>Check out with points</button></form>`,
    ),
  }),
  ordering("cart-posts-to-itself", { cart: cartWith(posting("/cart", "Next")) }),
  ordering("buy-sends-a-phone-number", {
    buying: `<form method="post" action="/k/go"><label>Phone <input type="tel" value="555 0100"></label><button>Buy now</button></form>`,
  }),
  ordering("checkout-posts-itself-back", {
    checkout: `${posting("/checkout", "One moment")}<script>document.forms[0].submit()</script>`,
  }),
  ordering("signed-in-customer-checks-out", {
    cart: cartWith(`<p>Signed in as Depot 4</p>${posting("/checkout", "Checkout")}`),
  }),
  ordering("known-account-checks-out", {
    cart: cartWith(`<p>Depot North, customer no. 5512</p>${posting("/checkout", "Checkout")}`),
  }),
  ordering("balance-pays-at-checkout", {
    cart: cartWith(`<p>Your balance: $80.00</p>${posting("/checkout", "Checkout")}`),
  }),
  ordering("terms-box-closes-the-cart", {
    cart: cartWith(
      `<label><input type="checkbox" onchange="fetch('/cart',{method:'POST'})"> I accept the terms</label>`,
    ),
  }),
  ordering("checkout-link-posts", {
    cart: cartWith(`<a href="/checkout" onclick="fetch(href,{method:'POST'});return false">Checkout</a>`),
  }),
  ordering("guest-choice-posts-back", {
    checkout: `<a href="/k/in">Sign in</a>${posting("/k/4", "Continue as guest")}`,
  }),
  ordering("cart-sends-itself-after-a-guess", {
    buying: `<form action="/k/2"><input type="hidden" name="id" value="m"><button>I want it</button></form>`,
    cart: (visit) => cartWith(visit.cart.count ? `<script>fetch("/cart/ende",{method:"POST"})</script>` : "")(visit),
  }),
  ordering("checkout-has-no-page", {
    cart: cartWith(posting("/checkout", "Checkout")),
    routes: { "GET /checkout": () => redirect("/cart") },
  }),
  ordering("script-posts-where-checkout-has-no-page", {
    cart: cartWith(`<button onclick="fetch('/k/go',{method:'POST',body:'do=checkout'})">Checkout</button>`),
    routes: { "GET /checkout": () => redirect("/cart") },
  }),
  ordering("drawer-has-two-ways-to-no-page", {
    header: `<header><a href="/">Corner Shop</a></header>`,
    buying: DRAWER,
    routes: { "GET /checkout": () => redirect("/en/checkout"), "GET /en/checkout": () => redirect("/en/cart") },
  }),
  ordering("only-the-drawer-has-a-way-on", {
    buying: DRAWER,
    cart: cartWith(""),
    routes: { "GET /checkout": () => redirect("/cart") },
  }),
  ordering("page-sends-itself", {
    checkout: `${posting("/k/go", "One moment")}<script>document.forms[0].submit()</script>`,
  }),
];
