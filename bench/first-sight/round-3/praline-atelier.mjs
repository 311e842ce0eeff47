// Flemish, on a business suite's shop: the add is a link that makes a remote call, and Notyf confirms it.
import { catalog, each, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#add_to_cart",
    see(".notyf__toast"),
    "header a[href='/shop/cart']",
    "text=Afrekenen",
    see("[name=street]"),
  ],
  products: catalog(
    { "ballotin-12": ["Ballotin gemengd", 17.5], "orangettes-14": ["Orangettes puur", 9] },
    { options: { soort: ["Melk", "Puur"] } },
  ),
  routes: storefront({
    name: "Praline Atelier",
    locale: "nl-BE",
    currency: "EUR",
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js"),
    paths: { product: "/shop/item/:id", cart: "/shop/cart", checkout: "/shop/address" },
    words: { cart: "Mijn winkelmandje" },
    buy: (p, s) =>
      `${s.addForm(p, `<ul>${each(p.options.soort, (v, i) => `<li><label><input type="radio" name="soort" value="${v}" ${i ? "" : "checked"}> ${v}</label></li>`)}</ul><a href="#" aria-label="Verwijder één" onclick="q.value=Math.max(1,q.value-1)">−</a><input id="q" name="quantity" value="1" size="2"><a href="#" aria-label="Voeg één toe" onclick="q.value++">+</a> <a id="add_to_cart" role="button" href="#">Toevoegen aan winkelmandje</a>`)}<script>add_to_cart.onclick=async e=>{e.preventDefault();const r=await fetch("/shop/cart/update_json",{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({jsonrpc:"2.0",method:"call",params:Object.fromEntries(new FormData(buy))})});count.textContent=(await r.json()).result.cart_quantity;new Notyf().success("Artikel(en) toegevoegd")}</script>`,
    cart: (s) =>
      `<p>Bestelling controleren › Levering › Betaling</p><h3>Overzicht bestelling</h3>${s.lines()}<form><input name="promo" placeholder="Cadeaubon of kortingscode"><button>Toepassen</button></form><a role="button" href="/shop/checkout?try_skip_step=true">Afrekenen ›</a>`,
    routes: (s) => ({
      "POST /shop/cart/update_json": ({ data: { params } }) => {
        s.shop.add(params.id, params, params.quantity);
        return { result: { cart_quantity: s.shop.count } };
      },
      "GET /shop/checkout": () => redirect(s.paths.checkout),
    }),
  }),
};
