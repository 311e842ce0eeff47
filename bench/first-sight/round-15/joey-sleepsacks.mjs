// An Alpine theme whose first product is sold out; the drawer asks for the terms before checkout.
import { catalog, each, inputs, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a:has-text('Winter')",
    (tab) => tab.waitForLoadState(),
    "button:text-is('6-18m')",
    "#buy [type=submit]",
    "#agree",
    "#drawer-checkout",
    see("[name=suburb]"),
  ],
  products: [
    ...catalog({ muslin: ["Muslin Sleep Sack 0.5 TOG", 59] }, { soldOut: true, options: { age: ["0-6m"] } }),
    ...catalog(
      { winter: ["Winter Sleep Sack 2.5 TOG", 89], merino: ["Merino Sleep Sack", 119] },
      { options: { age: ["0-6m", "6-18m", "18-36m"] }, soldOut: ["0-6m"] },
    ),
  ],
  routes: storefront({
    name: "Joey",
    locale: "en-AU",
    currency: "AUD",
    structured: true,
    paths: { list: "/collections/sleep", add: "/cart/add.js" },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none}.slide{position:fixed;inset:0 0 0 auto;width:360px;padding:24px;background:#fffaf3;box-shadow:0 0 0 100vw #0005}[aria-pressed=true]{background:#354;color:#fff}",
    cartLink: () => `<button x-data @click="$dispatch('open-bag')" aria-label="Open bag">Bag</button>`,
    card: (p, s) =>
      `<a class="group block" href="${s.link(p)}">${picture(p)}<p>${p.name}</p><span>${p.soldOut === true ? "Sold out" : s.price(p.price)}</span></a>`,
    buy: (p, s) =>
      p.soldOut === true
        ? "<button disabled>Sold out</button>"
        : s.addForm(
            p,
            `<p>Age</p>${each(p.options.age, (v) => `<button type="button" @click="age='${v}'" :aria-pressed="age==='${v}'" ${p.soldOut.includes(v) ? "disabled" : ""}>${v}</button> `)}<input type="hidden" name="age" :value="age"><p><button type="submit" :disabled="!age" x-text="age?'Add to bag':'Select a size'"></button></p>`,
            `x-data="{age:''}" @submit.prevent="fetch($el.action,{method:'POST',body:new FormData($el)}).then(()=>$dispatch('open-bag'))"`,
          ),
    added: (s) => s.shop.lines.at(-1),
    end: () =>
      `<aside class="slide" x-cloak x-data="{open:false,agreed:false,bag:{lines:[]}}" x-show="open" @open-bag.window="bag=await(await fetch('/cart.js')).json();open=true" @keydown.escape.window="open=false"><button @click="open=false" aria-label="Close bag">×</button><h2>Your bag</h2><template x-for="l in bag.lines"><p x-text="l.quantity+' × '+l.name+' — $'+l.price"></p></template><div x-show="bag.count"><label><input id="agree" type="checkbox" x-model="agreed"> I agree with the terms and conditions</label><p><button id="drawer-checkout" :disabled="!agreed" @click="location.href='/checkout'">Secure checkout</button></p></div></aside>`,
    checkout: (s) =>
      `<h1>Checkout</h1>${s.lines()}<form method="post">${inputs("placeholder", { email: "Email", name: "Full name", address: "Address", suburb: "Suburb" })}<button>Pay now</button></form>`,
    routes: (s) => ({ "GET /cart.js": () => s.shop.cart }),
  }),
};
