// An Alpine theme: purchase plans, a sign-up popup, and a side cart with an upsell and a terms box.
import { catalog, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=No thanks", ".tile", "text=One-time purchase", "#buy button", "#agree", "#go", see("#f-street")],
  products: [
    ...catalog(
      { "chicken-broth": ["Chicken Broth, 6 jars", 54], "beef-broth": ["Beef Broth, 6 jars", 60] },
      { options: { selling_plan: ["monthly", "once"] } },
    ),
    { id: "mug", name: "Sipping Mug", price: 14, extra: true },
  ],
  routes: storefront({
    name: "Simmerdown",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/collections/broth", add: "/cart/add.js" },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>${script("micromodal/dist/micromodal.min.js")}`,
    css: "[x-cloak],.modal:not(.is-open){display:none}.modal__overlay{position:fixed;inset:0;background:#0009;display:grid;place-items:center;z-index:9}.modal__container{background:#fff;padding:40px}.side{position:fixed;inset:0 0 0 auto;width:380px;background:#fff8ee;padding:24px;box-shadow:0 0 30px #0006}.plan{display:block;border:1px solid;padding:12px;margin:8px 0}",
    header: () =>
      `<header x-data><a href="/">SIMMERDOWN</a><a href="/collections/broth">Shop broth</a><button @click="$dispatch('cart-open')">Cart</button></header>`,
    card: (p, s) => `<a class="tile" href="${s.link(p)}">${picture(p)}<b>${p.name}</b><br>From ${s.price(p.price)}</a>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label class="plan"><input type="radio" name="selling_plan" value="monthly" checked> Subscribe, delivered every month</label><label class="plan"><input type="radio" name="selling_plan" value="once"> One-time purchase</label><button>Add to cart — ${s.price(p.price)}</button>`,
        `x-data @submit.prevent="await fetch($el.action,{method:'POST',body:new FormData($el)});$dispatch('cart-open')"`,
      ),
    added: (s) => s.shop.cart,
    end: () =>
      `<aside class="side" x-cloak x-data="{open:false,agree:false,cart:{lines:[]}}" x-show="open" x-transition @cart-open.window="cart=await(await fetch('/cart.js')).json();open=true"><button @click="open=false" aria-label="Close cart">×</button><h2>Your cart</h2><template x-for="l in cart.lines"><p x-text="l.name+' × '+l.quantity+' $'+l.price"></p></template><p>Pairs well: Sipping Mug $14 <button @click="cart=await(await fetch('/cart/add.js?id=mug',{method:'POST'})).json()">+ Add</button></p><label><input id="agree" type="checkbox" x-model="agree"> I agree with the terms and conditions</label><p><button id="go" :disabled="!agree||!cart.count" @click="location='/checkout'" x-text="'Checkout • $'+cart.total"></button></p></aside><div class="modal" id="welcome" aria-hidden="true"><div class="modal__overlay"><div class="modal__container" role="dialog" aria-modal="true"><h2>Get 15% off your first box</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Email address" required><button>Claim my discount</button></form><button data-micromodal-close>No thanks</button></div></div></div><script>if(!sessionStorage.welcomed)setTimeout(()=>MicroModal.show('welcome',{onClose(){sessionStorage.welcomed=1}}),700)</script>`,
    routes: (s) => ({ "GET /cart.js": () => s.shop.cart }),
  }),
};
