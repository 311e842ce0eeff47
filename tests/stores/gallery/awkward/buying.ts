import { html, json } from "../../kit";
import { ADD, failsAt } from "../../test-store";
import { ADD_FORM, cartLines, cornerShop, GUEST_FORM, OVERLAY } from "./corner-shop";

const ICON = `<svg width="20" height="20"><rect width="20" height="20"/></svg>`;

export const awkwardBuying = [
  cornerShop("name-full-of-keywords", "a name that says added, clear and bag, on an icon button's label", {
    name: "Clear Bag, No Added Plastic",
    buying: `<button aria-label="Add Clear Bag, No Added Plastic to cart" onclick="add('m')">${ICON}</button>`,
  }),
  cornerShop("size-asked-after-click", "the add button opens a dialog that asks for the size", {
    buying: `<button onclick="d.style.display='grid'">Add to cart</button><div id="d" style="${OVERLAY};display:none"><div style="background:#fff;padding:30px"><h2>Which size?</h2><div><button disabled>S</button><button onclick="v='m';go.disabled=false;this.style.border='3px solid'">M</button><button onclick="v='l';go.disabled=false">L</button></div><p><button id="go" disabled onclick="add(v).then(()=>d.remove())">Add to cart</button></div></div>`,
  }),
  cornerShop("size-click-adds", "the add button opens a list of sizes, and a size adds", {
    buying: `<button onclick="d.hidden=false">Add to bag</button><ul id="d" hidden><li><button disabled>S</button><li><button onclick="add('m');d.hidden=true">M</button><li><button onclick="add('l');d.hidden=true">L</button></ul>`,
  }),
  cornerShop("offer-before-add", "an offer must be declined before the add is made", {
    buying: `<button onclick="d.showModal()">Add to cart</button><dialog id="d"><h2>Protect your purchase</h2><p>Two years of cover for $5.00</p><button onclick="add('other')">Add protection</button> <button onclick="d.close();add('m')">No thanks</button></dialog>`,
  }),
  cornerShop("wakes-on-first-click", "the first click only loads the button's script", {
    buying: `<button id="b">Add to cart</button><script>b.addEventListener('click',()=>{const s=document.createElement('script');s.src='/k/island.js';document.body.append(s)},{once:true})</script>`,
    routes: { "/k/island.js": () => ({ status: 200, body: "b.onclick=()=>add('m')" }) },
  }),
  cornerShop("dressed-up-select", "a hidden select behind a list of plain elements", {
    buying: `<form method="post" action="/k/2"><select name="id" id="s" style="display:none"><option value="">Size<option value="s" disabled>S<option value="m">M</select><div style="cursor:pointer;border:1px solid;width:200px" onclick="o.hidden=!o.hidden">Size</div><div id="o" hidden><div style="opacity:.3">S</div><div onclick="s.value='m';o.hidden=true">M</div></div><p><button>Add to cart</button></form>`,
  }),
  cornerShop("swatch-toggles-off", "one of two swatches starts chosen, and a second click undoes it", {
    buying: `<div id="r"><span data-v="m" class="q z">M</span> <span data-v="l" class="q">L</span></div><style>.q{cursor:pointer;padding:8px;border:1px solid #ccc}.z{border-color:#000}</style><p><button onclick="const c=r.querySelector('.z');c?add(c.dataset.v):alert('Pick a size')">Add to cart</button><script>r.onclick=e=>{const on=e.target.matches('.z');for(const c of r.children)c.classList.remove('z');if(!on)e.target.classList.add('z')}</script>`,
  }),
  cornerShop("neighbour-at-same-price", "another product at the same price comes first, with the same button", {
    product: `<aside><div><a href="/k/spoon">Birch Spoon</a> <span>$24.00</span> <button onclick="add('other')">Add to cart</button></div></aside><div><h1>Field Jacket</h1><p>$24.00</p>${ADD_FORM}</div>`,
  }),
  cornerShop("row-for-each-size", "a table of sizes, each with its own price and button", {
    buying: `<table><tr><td>S<td>$24.00<td>Sold out<tr><td>M<td>$24.00<td><a href="/k/2?id=m">Add to basket</a><tr><td>L<td>$24.00<td><a href="/k/2?id=l">Add to basket</a></table>`,
  }),
  cornerShop("never-at-rest", "a clock ticks and the page polls, while the add is silent", {
    header: `<header><a href="/k/3" style="float:right">Cart</a><span id="t"></span></header><script>setInterval(()=>{t.textContent='Sale ends in '+(9e5-Date.now()%9e5)},200);setInterval(()=>fetch('/k/ping'),700)</script>`,
    buying: `<button onclick="add('m')">Add to cart</button>`,
    routes: { "/k/ping": () => json({}) },
  }),
  cornerShop("asks-by-confirm", "confirm() offers the cart after the add", {
    buying: `<button onclick="add('m').then(()=>{if(confirm('Added. Go to the cart?'))location='/k/3'})">Add to cart</button>`,
  }),
  cornerShop("cookie-cover-not-fixed", "a cookie question that covers the page without being fixed", {
    footer: `<div style="position:absolute;inset:0;height:2000px;background:#0008"><div style="background:#fff;margin:200px;padding:20px">We use cookies. <button onclick="fetch('/k/consent')">Fine by me</button> <button onclick="fetch('/k/consent')">×</button></div></div>`,
  }),
  cornerShop("fixed-app-shell", "the whole shop is one fixed box that scrolls inside, and sells cookies", {
    name: "Butter Cookies",
    header: `<div style="position:fixed;inset:0;overflow:auto"><header><a href="/k/3" style="float:right">Cart (<span id="n">0</span>)</a>Cookies and more</header>`,
    buying: `<div style="height:1500px"></div>${ADD_FORM}`,
    footer: "</div>",
  }),
  cornerShop("language-without-words", "a shop in Estonian, for which we have no words", {
    name: "Villane jakk",
    header: ({ cart }) =>
      `<header><a href="/">Pood</a><a href="/k/3" style="float:right">Ostukorv <b id="n">${cart.count}</b></a></header>`,
    buying: `<form method="post" action="/k/2"><input type="hidden" name="id" value="m"><input type="number" value="1"> <button>Lisa korvi</button></form>`,
    cart: (visit) =>
      `<h1>Ostukorv</h1><table>${visit.cart.lines.map((line) => `<tr><td>${line.product.name}<td><input type="number" value="${line.quantity}"><td>$24.00`).join("")}</table><p>Kokku $24.00<p><a href="/k/4" style="display:inline-block;padding:14px;background:#000;color:#fff">Vormista tellimus</a>`,
    checkout: `<h1>Tellimus</h1><form method="post" action="/k/9"><p><label>Nimi <input required></label><p><label>Aadress <input required></label><p><label>E-post <input type="email" required></label><p><button>Kinnita</button></form>`,
  }),
  cornerShop("quick-view-only", "a card opens the product in a dialog, with no address of its own", {
    home: `<h1>Corner Shop</h1><div style="cursor:pointer;width:200px" onclick="d.showModal()"><h3>Field Jacket</h3>$24.00</div><div style="cursor:pointer;width:200px"><h3>Birch Spoon</h3>$9.00</div><dialog id="d"><h2>Field Jacket</h2><p>$24.00</p>${ADD_FORM}</dialog>`,
  }),
  cornerShop("app-without-addresses", "one address, with the cart in the page's memory until the checkout", {
    header: "",
    home: `<div id="app"></div><script>let held=0;const bar=()=>'<div style="text-align:right"><span style="cursor:pointer" onclick="show(2)">🛒 '+held+'</span></div>';function show(v){app.innerHTML=bar()+[()=>'<h2>All goods</h2><div style="cursor:pointer" onclick="show(1)"><b>Field Jacket</b> <i>$24.00</i></div><div style="cursor:pointer"><b>Birch Spoon</b> <i>$9.00</i></div>',()=>'<h2>Field Jacket</h2><p>$24.00</p><button onclick="held++;show(1)">Add to cart</button>',()=>'<h2>Cart</h2>'+(held?'<p>Field Jacket × '+held+' $24.00</p><button onclick="pay()">Checkout</button>':'Your cart is empty')][v]()}function pay(){add('m').then(()=>fetch('/k/4')).then(()=>app.innerHTML=${JSON.stringify(GUEST_FORM)})}show(0)</script>`,
  }),
  cornerShop("cart-in-a-frame", "the cart opens in a frame of the store's own", {
    header: `<header><a href="/">Corner Shop</a></header>`,
    buying: `<button onclick="add('m').then(()=>document.body.insertAdjacentHTML('beforeend','<iframe src=/k/mini style=\\'position:fixed;right:0;top:0;height:100%;width:400px;background:#fff\\'></iframe>'))">Add to cart</button>`,
    routes: {
      "/k/mini": (visit) =>
        html(`<meta charset="utf-8"><h2>Your bag</h2>${cartLines(visit)}<a target="_top" href="/k/4">Checkout</a>`),
    },
  }),
  cornerShop("splash-page", "a page that only asks for a country, then a refresh", {
    header: "",
    home: `<h1>Welcome</h1><a href="/k/us">United States</a> <a href="/k/us">Canada</a>`,
    routes: {
      "/k/us": () => html(`<meta http-equiv="refresh" content="1;url=/k/front"><p>One moment</p>`),
      "/k/front": () => html(`<h1>New</h1><div><a href="/k/item">Field Jacket</a> $24.00</div>`),
    },
  }),
  cornerShop(
    "adds-another-product",
    "the button puts a different product in the cart",
    {
      buying: `<form method="post" action="/k/wrong"><button>Add to cart</button></form>`,
      cart: ({ cart }) =>
        `<h1>Your cart</h1>${cart.count ? '<p>Birch Spoon <input type="number" value="1"> $9.00 <button>Remove</button></p><a href="/k/4">Checkout</a>' : "Your cart is empty"}`,
      routes: {
        "POST /k/wrong": ({ cart }) => ({ status: 303, headers: { location: cart.add("other") ? "/k/3" : "/" } }),
      },
    },
    failsAt(ADD),
  ),
  cornerShop(
    "recently-viewed-in-empty-cart",
    "an empty cart lists the product as recently viewed",
    {
      buying: `<button onclick="this.textContent='Added!'">Add to cart</button>`,
      cart: `<h1>Your cart</h1><p>Subtotal $0.00</p><a href="/k/4">Checkout</a><h2>You looked at</h2><div><a href="/k/item">Field Jacket</a> $24.00</div>`,
    },
    failsAt(ADD),
  ),
  cornerShop(
    "drawer-that-only-pretends",
    "a drawer shows the item that the server's cart never got",
    {
      buying: `<button onclick="fetch('/k/1',{method:'POST',body:'id=none'});d.hidden=false">Add to cart</button><div id="d" hidden style="position:fixed;right:0;top:0;bottom:0;width:360px;background:#eee"><h2>Your cart</h2><p>Field Jacket × 1 $24.00</p><a href="/k/4">Checkout</a></div>`,
    },
    failsAt(ADD),
  ),
];
