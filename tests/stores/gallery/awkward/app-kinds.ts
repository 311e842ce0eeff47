import { html, json, redirect } from "../../kit";
import { ADD, CHECKOUT, failsAt } from "../../test-store";
import { ADD_FORM, cartLines, cornerShop, OVERLAY } from "./corner-shop";

const SHELF = [
  ["Field Jacket", "/k/item"],
  ["Birch Spoon", "/k/spoon"],
]
  .map(
    ([name, path]) =>
      `<div style="cursor:pointer;padding:20px" onclick="location='${path}'"><img src="data:," width="90" height="90"><p>${name}</p><p>$24.00</p></div>`,
  )
  .join("");

/** What single-page apps and their dialogs do, each as a small store of our own. */
export const appKinds = [
  cornerShop("proof-before-the-add", "the add opens a proof, whose other button only goes back", {
    buying: `${ADD_FORM.replace("<form", `<form id="f" onsubmit="d.style.display='grid';return false"`)}<div id="d" style="${OVERLAY};display:none"><div style="background:#fff;padding:30px"><h2>Please check</h2><div><button onclick="d.style.display='none'">Edit</button><button onclick="f.submit()">Looks good, add to cart</button></div></div></div>`,
  }),
  cornerShop("plan-beside-a-coined-add", "a radio's label says “purchase”, and the add has the store's own word", {
    buying: `${["Deliver monthly", "One-time purchase"].map((plan) => `<p><label style="cursor:pointer"><input type="radio" name="plan" style="position:absolute;opacity:0">${plan}</label></p>`).join("")}<button onclick="add('m')">Add to ritual — $24.00</button>`,
  }),
  cornerShop("cart-drawn-under-a-toast", "the cart is drawn in the product's place, under a toast in an add's words", {
    header: `<header>Corner Shop <button onclick="m.innerHTML=held">Cart</button></header>`,
    product: `<div id="m"><h1>Field Jacket</h1><p>$24.00</p><button onclick="add('m').then(({lines})=>{held=lines+more;t.hidden=false})">Add to cart</button></div><div id="t" hidden tabindex="0" style="position:fixed;bottom:40px">Đã thêm vào giỏ</div><script>let held="",more='<button onclick="location=&quot;/k/4&quot;">Buy</button>'</script>`,
  }),
  {
    ...cornerShop(
      "shelf-at-every-address",
      "the add is lost, and /cart shows the shelf, whose cards are no links",
      {
        header: "<header>Corner Shop</header>",
        home: SHELF,
        buying: `<button onclick="fetch('/cart/add',{method:'POST'})">Add to cart</button>`,
        routes: { "POST /cart/add": () => json({}), "GET /cart": () => html(SHELF) },
      },
      failsAt(ADD),
    ),
    undecided: "there is no cart to read",
  },
  cornerShop(
    "sent-back-with-a-reason",
    "the checkout returns to the cart, with a reason in the query",
    {
      routes: {
        "GET /k/3": () => redirect("/cart"),
        "GET /cart": (visit) =>
          html(`<meta charset="utf-8"><h1>Your cart</h1>${cartLines(visit)}<a href="/k/4">Checkout</a>`),
        "GET /k/4": () => redirect("/cart?grund=sitzung"),
      },
    },
    failsAt(CHECKOUT),
  ),
  cornerShop("styles-fail-once", "the style sheet that shows the add answers 502 at first", {
    buying: `<div class="b" style="display:none">${ADD_FORM}</div><link rel="stylesheet" href="/k/look.css">`,
    routes: {
      "/k/look.css": ({ log }) => ({
        status: log.requests.filter(({ path }) => path === "/k/look.css").length > 1 ? 200 : 502,
        headers: { "content-type": "text/css" },
        body: ".b{display:block!important}",
      }),
    },
  }),
  cornerShop("cart-in-a-popover", "the cart is a popover that is not fixed, whose line has no price", {
    header: `<header style="position:relative">Corner Shop <button onclick="c.hidden=false">Cart</button><div id="c" role="dialog" hidden style="position:absolute;right:0;background:#eee"></div></header>`,
    buying: `<button onclick="add('m').then(()=>c.innerHTML='<p>Field Jacket × 1</p><a href=/k/4>Checkout</a>')">Add to cart</button>`,
  }),
  cornerShop("buy-opens-the-add", "a button that says Buy opens a dialog, whose add waits for a size", {
    buying: `<button onclick="d.showModal()">Configure and buy</button><dialog id="d"><select aria-label="Size" onchange="b.disabled=false"><option value="">Choose</option><option>M</option></select><button id="b" disabled onclick="add('m').then(()=>location='/k/3')">Add to cart</button></dialog>`,
  }),
  cornerShop(
    "drawer-closes-on-an-error",
    "the checkout's request fails, and takes the drawer with it",
    {
      header: `<header>Corner Shop <button onclick="d.showModal()">Cart</button></header>`,
      buying: `<button onclick="add('m').then(({lines})=>{l.innerHTML=lines;d.showModal()})">Add to cart</button><dialog id="d"><h2>Your cart</h2><div id="l"></div><button onclick="fetch('/checkout/session',{method:'POST'}).then(()=>d.close())">Checkout</button></dialog>`,
      routes: { "POST /checkout/session": () => ({ status: 500, headers: {}, body: "Internal Server Error" }) },
    },
    failsAt(CHECKOUT),
  ),
  cornerShop("steps-above-a-shelf", "numbered steps stand at the top, and the cart replaces the shelf with no total", {
    header: `<header>Corner Shop <button onclick="shelf.hidden=true;held.hidden=false">Cart</button><p><span><i>1</i> Goods</span> <span><i>2</i> Check</span> <span><i>3</i> Address</span></p></header>`,
    home: `<table id="shelf"><tr><td>Field Jacket<td>$24.00<td><button onclick="add('m').then(({count})=>held.firstChild.innerHTML='<tr><td>Field Jacket<td>$24.00<td>'+count)">Add to cart</button><tr><td>Birch Spoon<td>$24.00<td><button disabled>Add to cart</button></table><div id="held" hidden><table></table><button onclick="location='/k/4'">Continue to address</button></div>`,
  }),
  cornerShop("price-waits-for-a-choice", "the page has no price, and no word of adding, until a size is chosen", {
    product: `<h1>Field Jacket</h1><fieldset><legend>Size</legend>${["m", "l"].map((size) => `<label><input type="radio" name="size" onchange="go.disabled=false;go.value='${size}';go.textContent='Add to bag · $24.00'"> ${size.toUpperCase()}</label>`).join("")}</fieldset><button id="go" disabled onclick="add(this.value)">Select a size</button>`,
  }),
];
