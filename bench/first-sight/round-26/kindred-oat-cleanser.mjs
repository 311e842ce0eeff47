import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { cleanser: ["Oat Milk Cleanser", 26], balm: ["Barrier Balm", 32], mist: ["Calm Mist", 19] },
    { options: { plan: ["monthly", "once"] } },
  ),
  solution: [
    "text=No thanks, I’ll pay full price",
    "h3",
    "text=One-time purchase",
    "#buy button",
    "aside >> text=Checkout",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Kindred",
    locale: "en-AU",
    currency: "AUD",
    structured: true,
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none!important}.veil{position:fixed;inset:0;background:#0007;z-index:9}.veil>div{background:#fff;max-width:380px;margin:20vh auto;padding:32px}.veil>aside{background:#fff;width:min(340px,80vw);height:100%;margin-left:auto;padding:24px}.plan{display:block;border:1px solid #bbb;padding:12px;margin:8px 0}",
    cartLink: () => `<button x-data @click="$dispatch('bag')" aria-label="Open bag">Bag</button>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<label class="plan"><input type="radio" name="plan" value="monthly" checked> Subscribe, with free shipping every 30 days</label><label class="plan"><input type="radio" name="plan" value="once"> One-time purchase</label><button>Add to bag — ${site.price(product.price)}</button>`,
        `x-data @submit.prevent="await fetch($el.action,{method:'POST',body:new FormData($el)});$dispatch('bag')"`,
      ),
    added: (site) => site.shop.cart,
    end: () =>
      `<div class="veil" x-cloak x-data="{open:false,html:''}" x-show="open" x-transition.opacity @bag.window="html=await(await fetch('/sections/bag')).text();open=true" @keydown.escape.window="open=false" @click.self="open=false"><aside><button @click="open=false" aria-label="Close">×</button><h2>Your bag</h2><div x-html="html"></div></aside></div><div class="veil" x-cloak x-data="{open:false}" x-init="if(!sessionStorage.offer)setTimeout(()=>{open=true;sessionStorage.offer=1},1800)" x-show="open"><div><h2>Want 15% off?</h2><form method="post" action="/newsletter"><input name="email" type="email" placeholder="Email address" required> <button>Continue</button></form><p><span style="cursor:pointer;text-decoration:underline" @click="open=false">No thanks, I’ll pay full price</span></p></div></div>`,
    routes: (site) => ({
      "GET /sections/bag": () =>
        site.shop.count
          ? `<p>You’re ${site.price(Math.max(0, 80 - site.shop.total))} away from a free mini</p>${site.lines()}<button @click="location='/checkout'">Checkout • ${site.price(site.shop.total)}</button>`
          : "<p>Your bag is empty</p>",
    }),
  }),
};
