// A Shopify theme with a one-time or subscription choice, a bag popover and a Micromodal sign-up.
import { catalog, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    see("#signup.is-open .box"),
    "text=No thanks",
    ".product-block a",
    "#AddToCart",
    "#bag-note a",
    "input[name=checkout]",
    see("[name=postcode]"),
  ],
  products: catalog({
    "juniper-soak": ["Juniper Mineral Soak", 24],
    "oat-milk-bath": ["Oat Milk Bath", 19],
    "kelp-scrub": ["Kelp Scrub", 28],
  }),
  routes: storefront({
    name: "Saltmarsh Apothecary",
    locale: "en-CA",
    currency: "CAD",
    paths: {
      list: "/collections/bath",
      product: "/collections/bath/products/:id",
      add: "/cart/add.js",
      checkout: "/checkouts/c/7d1e90b2",
    },
    words: { cart: "Bag", empty: "Your bag is empty" },
    head: script("micromodal/dist/micromodal.min.js"),
    css: "#signup{display:none}#signup.is-open{display:block}.veil{position:fixed;inset:0;background:#0008;display:grid;place-items:center}.box{background:#fff;padding:40px}#bag-note{position:fixed;top:70px;right:20px;background:#fff;border:1px solid;padding:20px}",
    card: (p, s) =>
      `<div class="product-block"><a href="${s.link(p)}">${picture(p, 260)}<div class="product-block__title">${p.name}</div><span class="theme-money">${s.price(p.price)}</span></a></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="rc-widget"><label><input type="radio" name="selling_plan" value="" checked> One-time purchase</label><br><label><input type="radio" name="selling_plan" value="68812"> Subscribe &amp; save 10%, every 30 days</label></div><p><button id="AddToCart">Add to bag — ${s.price(p.price)}</button></p>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<form method="post" action="/cart">${s.lines()}<p><label>Gift note<br><textarea name="note"></textarea></label></p><input type="submit" name="update" value="Update bag"> <input type="submit" name="checkout" value="Checkout"></form>`,
    end: () => `<div id="bag-note" role="status" hidden>Just added to your bag<br><a href="/cart">View bag</a></div><div id="signup" aria-hidden="true"><div class="veil" tabindex="-1"><div class="box" role="dialog" aria-modal="true" aria-labelledby="signup-title"><h2 id="signup-title">Take 15% off your first soak</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Your email" required><button>Get my code</button></form><button data-micromodal-close>No thanks</button></div></div></div><script>
if (!sessionStorage.signup) setTimeout(() => { sessionStorage.signup = 1; MicroModal.show('signup'); }, 1200);
document.getElementById('buy')?.addEventListener('submit', async (e) => { e.preventDefault();
  const cart = await (await fetch('/cart/add.js', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify({ items: [{ id: new FormData(e.target).get('id'), quantity: 1 }] }) })).json();
  document.getElementById('count').textContent = cart.count; document.getElementById('bag-note').hidden = false; });
</script>`,
    routes: (s) => ({
      "POST /cart/add.js": ({ data }) => s.add({ data: data.items?.[0] ?? data }),
      "POST /cart": ({ data }) => redirect(data.checkout ? s.paths.checkout : "/cart"),
    }),
  }),
};
