// Shoptet-like: a Nice Select variant, a Toastify note, and a step for carriage and payment before the address.
import { catalog, each, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".p .name",
    "div.nice-select",
    ".nice-select .option:has-text('Javor')",
    ".add-to-cart-button",
    see(".toastify"),
    ".cart-count",
    "#continue-order-button",
    "text=Zásilkovna",
    "text=Dobírkou",
    "#orderFormButton",
    see("#f-street"),
  ],
  products: catalog(
    { "louskacek-hrib": ["Louskáček Hřib", 290], "louskacek-veverka": ["Louskáček Veverka", 450] },
    { options: { drevo: ["Buk", "Javor"] } },
  ),
  routes: storefront({
    name: "Valašské louskáčky",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/louskacky/",
      product: "/zbozi/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head:
      stylesheet("nice-select2/dist/css/nice-select2.css") +
      stylesheet("toastify-js/src/toastify.css") +
      script("nice-select2/dist/js/nice-select2.js") +
      script("toastify-js/src/toastify.js"),
    cartLink: (s) => `<a class="cart-count" href="/kosik/">Nákupní košík <i id="count">${s.shop.count}</i></a>`,
    card: (p, s) =>
      `<div class="p" data-micro="product">${picture(p)}<a class="name" href="${s.link(p)}">${p.name}</a><p>Skladem</p><strong>${p.price} Kč</strong> <a class="btn" href="${s.link(p)}">Detail</a></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<select id="drevo" name="drevo"><option value="">Zvolte variantu</option>${optionTags(p.options.drevo)}</select><p style="clear:both"><button class="add-to-cart-button">Přidat do košíku</button></p>`)}<script>NiceSelect.bind(drevo,{placeholder:'Zvolte variantu'});buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)});if(r.ok)count.textContent=(await r.json()).payload.count;Toastify({text:r.ok?'Položka byla přidána do košíku':'Zvolte variantu',gravity:'bottom'}).showToast()}</script>`,
    added: (s) => ({ code: 200, payload: s.shop.cart }),
    cart: (s) =>
      `${s.lines()}<a href="/">Zpět do obchodu</a> <a id="continue-order-button" class="next-step-forward" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.shop.checkout(
          s.view(
            "Doprava a platba",
            `<h1>Doprava a platba</h1><form method="post" id="order-form">${each(
              [
                ["shippingId", "Zvolte způsob dopravy", ["Zásilkovna", "PPL"]],
                ["billingId", "Zvolte způsob platby", ["Převodem", "Dobírkou"]],
              ],
              ([name, title, values]) =>
                `<h4>${title}</h4>${each(values, (v, i) => `<p><label><input type="radio" name="${name}" value="${v}" ${i ? "" : "checked"}> ${v}</label></p>`)}`,
            )}${s.lines()}<button id="orderFormButton">Pokračovat</button></form>`,
          ),
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
