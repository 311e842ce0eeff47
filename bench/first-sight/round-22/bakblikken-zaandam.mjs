// A Lightspeed-like theme: Choices.js sizes, an anchor that submits the form, and an optional extra in the cart.
import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-block a",
    ".choices",
    ".choices__item--choice:has-text('24 cm')",
    "a.add-cart",
    "a:has-text('Afrekenen')",
    see("[name=postcode]"),
  ],
  products: [
    ...catalog(
      { springvorm: ["Springvorm blauwstaal", 27], tulband: ["Tulbandvorm", 32] },
      { options: { maat: ["20 cm", "24 cm", "28 cm"] } },
    ),
    { id: "bakspray", name: "Bakspray", price: 5, extra: true },
  ],
  routes: storefront({
    name: "Bakblikken Zaandam",
    locale: "nl-NL",
    currency: "EUR",
    paths: {
      list: "/bakvormen/",
      product: "/:id.html",
      add: "/cart/add/",
      cart: "/cart/",
      checkout: "/checkout/default/details/",
    },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js"),
    css: ".btn{display:inline-block;background:#2a8a3c;color:#fff;padding:12px 20px;text-decoration:none}.usp{background:#eee;margin:0;padding:6px 40px}",
    header: (s) =>
      `<p class="usp">✓ Voor 22:00 besteld, morgen in huis ✓ Achteraf betalen</p><header><a href="/">Bakblikken Zaandam</a><a href="/bakvormen/">Bakvormen</a><a class="cart" href="/cart/">${s.shop.count} Artikelen - ${s.price(s.shop.total)}</a></header>`,
    card: (p, s) =>
      `<div class="product-block"><a href="${s.link(p)}" title="${p.name}">${picture(p)}${p.name}</a><div>${s.price(p.price)} <small>Incl. btw</small></div></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="maat">Maak een keuze: *</label><select id="maat" name="maat"><option value="">Kies een maat</option>${optionTags(p.options.maat)}</select><a href="#" class="btn add-cart" onclick="document.getElementById('buy').submit();return false">Toevoegen aan winkelwagen</a>`)}<script>new Choices("#maat",{searchEnabled:false,shouldSort:false,itemSelectText:""})</script>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/cart/add/"><h3>Niet vergeten?</h3><input type="hidden" name="id" value="bakspray">Bakspray ${s.price(5)} <button>Toevoegen</button></form><p><a href="/bakvormen/">Verder winkelen</a> <a class="btn" href="${s.paths.checkout}">Afrekenen</a></p>`,
  }),
};
