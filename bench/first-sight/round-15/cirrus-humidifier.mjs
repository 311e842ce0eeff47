// A one-product landing page built from Shoelace components.
import { catalog, page, picture, productLd, redirect, see, status, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    (tab) => tab.waitForLoadState(),
    "sl-radio-button[value=Slate]",
    "#add",
    "#pay",
    see("sl-input[name=email]"),
  ],
  products: catalog({ cirrus: ["Cirrus One", 149] }, { options: { finish: ["Chalk", "Slate"] } }),
  routes: (shop) => {
    const head = `${stylesheet("@shoelace-style/shoelace/cdn/themes/light.css")}<script type="module" src="/vendor/@shoelace-style/shoelace/cdn/shoelace.js"></script>`;
    return {
      "GET /": () =>
        page({
          title: "Cirrus One, the quiet humidifier",
          head: head + productLd(shop.products[0], "USD"),
          css: "section{min-height:620px}",
          body: `<header><b>cirrus</b><a href="#order">Get yours</a><sl-button id="open" variant="text">Cart</sl-button></header><main><section><h1>Cirrus One</h1><p>Forty hours of mist at 24 decibels.</p>${picture(shop.products[0], 380)}</section><section id="order"><h2>Choose your Cirrus</h2><p>$149.00, shipped free</p><sl-radio-group label="Finish" value="Chalk"><sl-radio-button value="Chalk">Chalk</sl-radio-button><sl-radio-button value="Slate">Slate</sl-radio-button></sl-radio-group><br><sl-button id="add" variant="primary">Add to cart – $149</sl-button></section></main><sl-drawer label="Cart"><div id="lines"></div><sl-button id="pay" slot="footer" variant="primary" href="/checkout">Checkout</sl-button></sl-drawer><script type="module">
const q=s=>document.querySelector(s);const show=async r=>{const c=await r.json();q('#lines').textContent=c.lines.map(l=>l.quantity+' × '+l.name+' ('+l.variant+') $'+l.price).join(', ')||'Your cart is empty.';q('#pay').disabled=!c.count;q('sl-drawer').show()};
q('#open').onclick=()=>fetch('/api/cart').then(show);q('#add').onclick=()=>fetch('/api/cart',{method:'PUT',headers:{'content-type':'application/json'},body:JSON.stringify({sku:'cirrus',finish:q('sl-radio-group').value})}).then(show)</script>`,
        }),
      "GET /api/cart": () => shop.cart,
      "PUT /api/cart": ({ data }) => status(shop.add(data.sku, data) ? 200 : 422, shop.cart),
      "GET /checkout": () =>
        shop.count
          ? shop.checkout(
              page({
                title: "Checkout",
                head,
                css: "form{max-width:440px}",
                body: `<main><h1>Checkout</h1><p>Cirrus One · $${shop.total}.00</p><form method="post"><sl-input name="email" type="email" label="Email" required></sl-input><sl-input name="address" label="Shipping address" required></sl-input><sl-input name="zip" label="ZIP code" required></sl-input><sl-button type="submit">Pay</sl-button></form></main>`,
              }),
            )
          : redirect("/"),
      "POST /checkout": () => shop.order("<h1>It is on its way</h1>"),
    };
  },
};
