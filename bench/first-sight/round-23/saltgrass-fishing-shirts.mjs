// An Alpine drawer with a terms box, and a Micromodal discount popup on the first visit.
import { catalog, each, picture, redirect, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=No thanks, I'll pay full price",
    ".product-item a",
    ".size:text-is('L')",
    ".atc",
    "#agree",
    "[name=checkout]",
    see("[name=street]"),
  ],
  products: catalog(
    {
      "flats-hoodie": ["Flats Sun Hoodie", 59],
      "jetty-button-up": ["Jetty Button-Up", 72],
      "marsh-crew": ["Marsh Crew", 44],
    },
    { options: { size: ["S", "M", "L", "XL"] }, soldOut: ["S"] },
  ),
  routes: storefront({
    name: "Saltgrass",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/collections/mens", product: "/collections/mens/products/:id" },
    head: `${script("micromodal/dist/micromodal.min.js")}<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak],#offer{display:none}#offer.is-open{display:grid;place-items:center;position:fixed;inset:0;background:#000a;z-index:9}#offer>div{background:#fff;padding:48px}.drawer{position:fixed;inset:0 0 0 auto;width:380px;background:#fff;padding:24px;box-shadow:0 0 0 100vw #0005}.size[aria-pressed=true]{outline:2px solid}",
    header: () =>
      `<div style="background:#134;color:#fff;text-align:center">Free shipping over $75</div><header x-data><a href="/collections/mens">Men</a><a href="/">SALTGRASS</a><a href="/cart" aria-controls="cart-drawer" @click.prevent="$dispatch('cart-open')">Bag</a></header>`,
    card: (p, s) =>
      `<div class="product-item"><a href="${s.link(p)}">${picture(p, 300)}</a><p><a href="${s.link(p)}">${p.name}</a><br><sale-price>${s.price(p.price)}</sale-price></p></div>`,
    buy: (p, s) =>
      `<div x-data="{size:null}"><p>Size: <span x-text="size"></span></p>${each(p.options.size, (v) => `<button class="size" :aria-pressed="size==='${v}'" @click="size='${v}'"${p.soldOut.includes(v) ? " disabled" : ""}>${v}</button> `)}<p><button class="atc" :disabled="!size" x-text="size ? 'Add to bag — ${s.price(p.price)}' : 'Select a size'" @click="await fetch('/cart/add.js',{method:'POST',headers:{'Content-Type':'application/json'},body:JSON.stringify({items:[{id:'${p.id}',size,quantity:1}]})});$dispatch('cart-open')"></button></p></div>`,
    end: () =>
      `<aside id="cart-drawer" class="drawer" x-data="{open:false,cart:{lines:[]},agreed:false}" x-cloak x-show="open" x-transition @cart-open.window="cart=await (await fetch('/cart.js')).json();open=true"><button @click="open=false" aria-label="Close">×</button><h2>Your bag</h2><template x-for="l in cart.lines"><p x-text="l.name+' / '+l.variant+' × '+l.quantity"></p></template><p x-show="!cart.count">Your bag is empty</p><form x-show="cart.count" method="post" action="/cart"><label><input id="agree" type="checkbox" x-model="agreed"> I agree with the terms and conditions</label><p><button name="checkout" :disabled="!agreed">Checkout • $<span x-text="cart.total"></span></button></p></form></aside><div id="offer" aria-hidden="true"><div role="dialog" aria-modal="true" aria-label="Discount"><h2>Hook 15% off</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Email address" required><button>Unlock offer</button></form><p><button data-micromodal-close>No thanks, I'll pay full price</button></p></div></div><script>if(!sessionStorage.offer)setTimeout(()=>{sessionStorage.offer=1;MicroModal.show('offer')},1500)</script>`,
    routes: ({ shop }) => ({
      "GET /cart.js": () => shop.cart,
      "POST /cart/add.js": ({
        data: {
          items: [item],
        },
      }) => (shop.add(item.id, item, item.quantity) ? { items: shop.lines } : status(422, { description: "Sold out" })),
      "POST /cart": () => redirect("/checkout"),
    }),
  }),
};
