import { catalog, each, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "acorn-pull": ["Acorn Bell Pull", 42],
      "rope-twist-pull": ["Rope Twist Bell Pull", 48],
      "butlers-pull": ["Butler’s Bell Pull", 65],
    },
    { options: { finish: ["Aged brass", "Polished nickel", "Beeswax iron"] }, soldOut: ["Aged brass"] },
  ),
  solution: [
    "text=Reject all",
    "text=Shop the collection",
    ".card a",
    "label:has-text('Polished nickel')",
    "button[name=add]",
    "button[name=checkout]",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Larkspur",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/7f3a" },
    head:
      stylesheet("vanilla-cookieconsent/dist/cookieconsent.css") +
      script("vanilla-cookieconsent/dist/cookieconsent.umd.js"),
    css: ".card{position:relative}.card a::after{content:'';position:absolute;inset:0}.pill{display:inline-block;border:1px solid;border-radius:30px;padding:8px 16px;margin:4px}:checked+.pill{background:#111;color:#fff}.pill.disabled{text-decoration:line-through}cart-notification{position:fixed;top:70px;right:30px;width:320px;padding:24px;background:#fff;border:1px solid}",
    home: () =>
      `<section>${picture({ name: "A front door" }, 380)}<h2>Announce yourself properly</h2><a href="/collections/all">Shop the collection</a></section>`,
    card: (p, s) =>
      `<div class="card">${picture(p)}<h3><a href="${s.link(p)}">${p.name}</a></h3>From ${s.price(p.price)}</div>`,
    buy: (p, s) =>
      `<variant-radios><fieldset><legend>Finish</legend>${each(p.options.finish, (v, i) => `<input class="sr-only" type="radio" form="buy" name="finish" id="o${i}" value="${v}" ${i ? "" : "checked"}><label class="pill${i ? "" : " disabled"}" for="o${i}">${v}${i ? "" : `<span class="sr-only">Variant sold out or unavailable</span>`}</label>`)}</fieldset></variant-radios><product-form>${s.addForm(p, `<p><label>Quantity <input type="number" name="quantity" value="1" min="1"></label></p><button name="add" disabled>Sold out</button>`)}</product-form>`,
    added: (s) => s.shop.cart,
    end: () => `<cart-notification hidden role="dialog" aria-label="Item added to your cart"><h2>Item added to your cart</h2><p><a href="/cart">View cart</a></p><form method="post" action="/cart"><button name="checkout">Check out</button></form><button onclick="this.parentNode.hidden=true">Continue shopping</button></cart-notification><script>
CookieConsent.run({categories:{necessary:{enabled:true,readOnly:true},analytics:{}},onFirstConsent:()=>fetch('/_answered/cookies'),guiOptions:{consentModal:{position:'bottom left'}},hideFromBots:false,language:{default:'en',translations:{en:{consentModal:{title:'Cookies',description:'We measure visits to improve the shop.',acceptAllBtn:'Accept all',acceptNecessaryBtn:'Reject all'},preferencesModal:{sections:[]}}}}});
const form=document.getElementById('buy');
document.querySelector('variant-radios')?.addEventListener('change',e=>{const out=e.target.id==='o0',b=form.querySelector('button');b.disabled=out;b.textContent=out?'Sold out':'Add to cart'});
form?.addEventListener('submit',async e=>{e.preventDefault();const r=await fetch('/cart/add',{method:'POST',body:new FormData(form)});if(!r.ok)return;document.getElementById('count').textContent=(await r.json()).count;document.querySelector('cart-notification').hidden=false})</script>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
