// Shopify Dawn: colour pills, a cart drawer drawn from a section, and a consent box.
import {
  catalog,
  each,
  inputs,
  money,
  page,
  picture,
  productLd,
  redirect,
  script,
  see,
  status,
  stylesheet,
} from "../kit/index.ts";

const gbp = money("en-GB", "GBP");
const dawn = (title, main, shop) =>
  page({
    title: `${title} – Amberley`,
    head:
      stylesheet("vanilla-cookieconsent/dist/cookieconsent.css") +
      script("vanilla-cookieconsent/dist/cookieconsent.umd.js"),
    css: "cart-drawer{position:fixed;inset:0;background:#0007;visibility:hidden}cart-drawer.active{visibility:visible}.drawer__inner{background:#fff;width:380px;height:100%;margin-left:auto;padding:24px}.pills input{position:absolute;clip:rect(0 0 0 0)}.pills label{display:inline-block;border:1px solid;border-radius:30px;padding:8px 18px}.pills :checked+label{background:#111;color:#fff}.pills :disabled+label{text-decoration:line-through}",
    body: `<div class="announcement-bar">Free UK delivery over £75</div><header><a href="/">Amberley</a><a href="/collections/all">Catalog</a><a id="cart-icon-bubble" href="/cart" role="button" aria-haspopup="dialog" onclick="event.preventDefault();drawer.classList.add('active')">Cart</a></header><main id="MainContent">${main}</main><cart-drawer id="drawer"><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart"><button aria-label="Close" onclick="drawer.classList.remove('active')">×</button><div id="CartDrawer">${section(shop)}</div></div></cart-drawer><script>CookieConsent.run({hideFromBots:false,onFirstConsent:()=>fetch('/_answered/cookies'),guiOptions:{consentModal:{position:'bottom left'}},categories:{necessary:{readOnly:true},analytics:{}},language:{default:'en',translations:{en:{consentModal:{title:'We value your privacy',description:'Cookies help us improve the shop.',acceptAllBtn:'Accept',acceptNecessaryBtn:'Decline'},preferencesModal:{sections:[]}}}}})</script>`,
  });
const section = (shop) =>
  shop.count
    ? `<h2>Your cart</h2><form id="CartDrawer-Form" action="/cart" method="post">${each(shop.lines, (l) => `<p class="cart-item">${l.name}, ${l.variant} <input type="number" name="updates[]" aria-label="Quantity" value="${l.quantity}"></p>`)}</form><p>Estimated total ${gbp(shop.total)}</p><button name="checkout" form="CartDrawer-Form">Check out</button>`
    : "<h2>Your cart is empty</h2>";
export default {
  expected: "works",
  solution: [".card__heading a", "[name=add]", "[name=checkout]", see("[name=address1]")],
  products: catalog(
    { "downs-rug": ["Downs Waterproof Rug", 68], "weald-rug": ["Weald Wool Rug", 94] },
    { options: { Colour: ["Heather", "Moss", "Slate"] }, soldOut: ["Heather"] },
  ),
  routes: (shop) => {
    const all = () =>
      dawn(
        "Products",
        `<h1>Picnic rugs</h1><div id="product-grid" class="grid">${each(shop.products, (p) => `<div class="card-wrapper">${picture(p)}<h3 class="card__heading"><a href="/products/${p.id}">${p.name}</a></h3>${gbp(p.price)}</div>`)}</div>`,
        shop,
      );
    return {
      "GET /": all,
      "GET /collections/all": all,
      "GET /products/:id": ({ product: p }) =>
        dawn(
          p.name,
          `${productLd(p, "GBP")}<div class="grid">${picture(p, 460)}<div><h1>${p.name}</h1><p>${gbp(p.price)}</p><fieldset class="pills"><legend>Colour</legend>${each(p.options.Colour, (c, i) => `<input type="radio" form="pf" id="c${i}" name="Colour" value="${c}" ${["disabled", "checked", ""][i]}><label for="c${i}">${c}</label>`)}</fieldset><product-form><form id="pf" action="/cart/add" method="post"><input type="hidden" name="id" value="${p.id}"><p><button name="add">Add to cart</button></p></form></product-form></div></div><script>pf.onsubmit=async e=>{e.preventDefault();const body=new FormData(pf);body.append('sections','cart-drawer');const r=await(await fetch('/cart/add',{method:'POST',body})).json();CartDrawer.innerHTML=r.sections['cart-drawer'];drawer.classList.add('active')}</script>`,
          shop,
        ),
      "POST /cart/add": ({ data }) =>
        status(shop.add(data.id, data) ? 200 : 422, { sections: { "cart-drawer": section(shop) } }),
      "GET /cart.js": () => ({ item_count: shop.count, items: shop.lines }),
      "GET /cart": () => dawn("Your cart", section(shop).replaceAll("CartDrawer-Form", "cart"), shop),
      "POST /cart": ({ data }) => {
        shop.setQuantity(shop.lines.length - 1, data["updates[]"]);
        return redirect(shop.count ? "/checkouts/cn/hWN4f9" : "/cart");
      },
      "GET /checkouts/cn/hWN4f9": () =>
        shop.checkout(
          page({
            title: "Checkout - Amberley",
            css: "",
            body: `<main><form method="post"><h2>Contact</h2>${inputs("placeholder", { email: "Email or mobile phone number" })}<h2>Delivery</h2>${inputs("placeholder", { lastName: "Last name", address1: "Address", postalCode: "Postcode" })}<button>Pay now</button></form><aside>Total ${gbp(shop.total)}</aside></main>`,
          }),
        ),
      "POST /checkouts/cn/hWN4f9": () => shop.order("Thank you!"),
    };
  },
};
