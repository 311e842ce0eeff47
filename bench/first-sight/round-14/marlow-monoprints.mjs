// A Squarespace-like portfolio shop: a div for a button, a floating cart pill and an a11y-dialog announcement.
import { catalog, inputs, optionTags, pick, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-a11y-dialog-hide].close",
    "a:text-is('Prints')",
    ".grid-item-link",
    pick("select", "A3"),
    ".sqs-add-to-cart-button",
    ".floating-cart",
    ".cart-checkout-button",
    see("[name=address1]"),
  ],
  products: catalog(
    { "estuary-no-4": ["Estuary No. 4", 60], "low-sun": ["Low Sun", 60], "reed-beds": ["Reed Beds", 75] },
    { options: { Size: ["A4", "A3"] } },
  ),
  routes: storefront({
    name: "Ida Marlow",
    locale: "en-IE",
    currency: "EUR",
    paths: { list: "/prints", product: "/prints/p/:id", add: "/api/commerce/shopping-cart/entries" },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: "body{font-family:serif}.sqs-add-to-cart-button{background:#000;color:#fff;padding:18px;margin-top:20px;text-align:center;cursor:pointer}.floating-cart{position:fixed;right:24px;bottom:24px;background:#000;color:#fff;padding:14px 24px;border-radius:30px}#news{position:fixed;inset:0;background:#fffd;display:grid;place-items:center}#news[aria-hidden]{display:none}",
    header: () =>
      '<header id="header"><a id="site-title" href="/">IDA MARLOW</a><a href="/info/about">Studio</a><a href="/prints">Prints</a></header>',
    home: () =>
      '<h1>Monoprints from the Shannon estuary</h1><img src="/assets/photo.svg" alt="The studio" width="520">',
    card: (p, s) =>
      `<div class="grid-item hentry" style="position:relative"><a class="grid-item-link" href="${s.link(p)}" aria-label="${p.name}" style="position:absolute;inset:0"></a>${picture(p, 300)}<div class="grid-title">${p.name}</div><div class="product-price">from ${s.price(p.price)}</div></div>`,
    buy: (p) =>
      `<div class="variant-option"><div class="variant-option-title">Size:</div><select aria-label="Select Size"><option value="">Select Size</option>${optionTags(p.options.Size)}</select></div><div class="sqs-add-to-cart-button" role="button" tabindex="0" data-item-id="${p.id}"><div class="sqs-add-to-cart-button-inner">Purchase</div></div><p id="variant-error" role="alert"></p>`,
    added: (s) => ({ label: `${s.shop.count} item ${s.price(s.shop.total)}` }),
    cart: (s) =>
      `${s.lines()}<button class="cart-checkout-button" onclick="location='/checkout?cartToken=k2Jd9'">CHECKOUT</button>`,
    checkout: (s) =>
      `<form method="post"><h2>1. Your Email</h2><input type="email" name="email" aria-label="Email" required><h2>2. Delivery</h2>${inputs("placeholder", { fname: "First Name", lname: "Last Name", address1: "Address 1", zip: "Eircode" })}<h2>3. Review &amp; Purchase</h2><button>PURCHASE</button></form><h2>Order Summary</h2>${s.lines()}`,
    end: (
      s,
    ) => `<a class="floating-cart" href="/cart" ${s.shop.count ? "" : "hidden"}>🛒 ${s.shop.count} item ${s.price(s.shop.total)}</a><div id="news" aria-hidden="true" aria-label="Open studio"><div role="document"><button class="close" data-a11y-dialog-hide aria-label="Close">×</button><h2>Open studio, first Saturday of the month</h2></div></div><script>
if (!localStorage.news) { localStorage.news = 1; new A11yDialog(document.getElementById('news')).show(); }
document.querySelector('.sqs-add-to-cart-button')?.addEventListener('click', async function () { const Size = document.querySelector('select').value;
  document.getElementById('variant-error').textContent = Size ? '' : 'Please select the Size option.'; if (!Size) return;
  const r = await (await fetch('/api/commerce/shopping-cart/entries?crumb=BXk1', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ id: this.dataset.itemId, Size }) })).json();
  this.firstChild.textContent = 'Added!'; const pill = document.querySelector('.floating-cart'); pill.textContent = '🛒 ' + r.label; pill.hidden = false; });</script>`,
  }),
};
