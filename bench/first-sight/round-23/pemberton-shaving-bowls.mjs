// A Dawn-style theme: variant pills, a product-form element and a cart notification.
import { catalog, each, picture, redirect, see, status, storefront } from "../kit/index.ts";

const glazes = ["Slate", "Oxblood", "Chalk"];
const handles = ["lather-bowl", "double-wall-scuttle"];
const variantId = (p, index) => 44810200 + handles.indexOf(p.id) * 10 + index;

export default {
  expected: "works",
  solution: [
    ".card__heading a",
    "label:has-text('Oxblood')",
    "[name=add]",
    "#cart-notification [name=checkout]",
    see("#email"),
  ],
  products: catalog(
    { "lather-bowl": ["Ridged Lather Bowl", 24], "double-wall-scuttle": ["Double Wall Scuttle", 48] },
    { options: { glaze: glazes }, soldOut: ["Slate"] },
  ),
  routes: storefront({
    name: "Pemberton & Son",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/hWN2b7Qe" },
    css: ".card{position:relative}.card__heading a:after{content:'';position:absolute;inset:0}fieldset input{position:absolute;clip:rect(0,0,0,0)}fieldset label{display:inline-block;border:1px solid;border-radius:20px;padding:6px 18px;margin:4px}input:checked+label{background:#111;color:#fff}.disabled+label{text-decoration:line-through}#cart-notification{position:fixed;top:70px;right:40px;padding:28px;background:#fff;border:1px solid}",
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="22" height="22" aria-hidden="true"><path d="M3 6h16l-2 14H5z"/></svg><span class="sr-only">Cart</span><span class="cart-count-bubble">${s.shop.count || ""}</span></a>`,
    card: (p, s) =>
      `<div class="card">${picture(p, 260)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)} GBP</span></div>`,
    buy: (p) =>
      `<variant-selects><fieldset><legend>Glaze</legend>${each(glazes, (g, i) => `<input type="radio" id="g${i}" name="Glaze" value="${g}" data-variant="${variantId(p, i)}" class="${i ? "" : "disabled"}"${i ? "" : " checked"}><label for="g${i}">${g}${i ? "" : '<span class="sr-only">Variant sold out or unavailable</span>'}</label>`)}</fieldset></variant-selects><product-form><form method="post" action="/cart/add"><input type="hidden" name="form_type" value="product"><input type="hidden" name="id" value="${variantId(p, 0)}"><button name="add" disabled>Sold out</button></form></product-form>`,
    cart: (s) =>
      `<form action="/cart" method="post" id="cart">${s.lines()}</form><p>Taxes and shipping calculated at checkout</p><button name="checkout" form="cart">Check out</button>`,
    checkout: (s) =>
      `<form method="post"><h2>Contact</h2><input id="email" name="email" placeholder="Email or mobile phone number" autocomplete="shipping email"><h2>Delivery</h2><input name="lastName" placeholder="Last name"> <input name="address1" placeholder="Address"> <input name="postalCode" placeholder="Postcode"><p><button>Pay now</button></p></form>${s.lines()}`,
    end: () => `<div id="cart-notification" role="dialog" aria-modal="true" aria-label="Item added to your cart" hidden><h2>Item added to your cart</h2><p></p><a href="/cart">View cart</a><form action="/cart" method="post"><button name="checkout">Check out</button></form><button onclick="this.parentNode.hidden=true">Continue shopping</button></div><script>
customElements.define('product-form', class extends HTMLElement { connectedCallback() {
  const form = this.querySelector('form');
  document.querySelector('variant-selects').onchange = ({ target }) => {
    form.elements.id.value = target.dataset.variant;
    form.add.disabled = target.classList.contains('disabled');
    form.add.textContent = form.add.disabled ? 'Sold out' : 'Add to cart';
    history.replaceState({}, '', '?variant=' + target.dataset.variant);
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const item = await (await fetch('/cart/add', { method: 'POST', body: new FormData(form) })).json();
    if (item.status) return;
    const note = document.getElementById('cart-notification');
    note.querySelector('p').textContent = item.title;
    document.querySelector('.cart-count-bubble').textContent = item.count;
    note.hidden = false;
  };
} });</script>`,
    routes: (s) => ({
      "POST /cart": () => redirect(s.paths.checkout),
      "POST /cart/add": ({ data }) => {
        const offset = Number(data.id) - 44810200;
        const handle = handles[Math.floor(offset / 10)];
        return s.shop.add(handle, { glaze: glazes[offset % 10] })
          ? { title: s.shop.product(handle).name, count: s.shop.count }
          : status(422, { status: 422, message: "Cart Error" });
      },
    }),
  }),
};
