// An Unpoly site that offers an accessory in a modal layer after the add.
import { catalog, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=View ladder",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    "up-modal a:text('No thanks')",
    "a:text('Checkout securely')",
    "text=Checkout without an account",
    see("[name=postcode]"),
  ],
  products: [
    ...catalog({ "timber-3": ["Three-Section Timber Loft Ladder", 139], concertina: ["Steel Concertina Ladder", 179] }),
    ...catalog({ handrail: ["Safety handrail", 19] }, { extra: true }),
  ],
  routes: storefront({
    name: "Hatchway Ladders",
    locale: "en-GB",
    currency: "GBP",
    words: { cart: "Basket" },
    paths: {
      list: "/loft-ladders",
      product: "/loft-ladders/:id",
      add: "/basket/lines",
      cart: "/basket",
      checkout: "/checkout/delivery",
    },
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    card: (p, s) =>
      `<section class="range-tile">${picture(p)}<h2>${p.name}</h2><p>${s.price(p.price)} inc VAT</p><a href="${s.link(p)}">View ladder</a></section>`,
    buy: (p, s) =>
      s.addForm(
        p,
        "<ul><li>Fits ceilings up to 2.8 m</li><li>Free next-day delivery</li></ul><button>Add to basket</button>",
        `up-submit up-layer="new modal" up-target=".extras" up-history="false"`,
      ),
    added: () => redirect("/basket/extras"),
    cart: (s) => `${s.lines()}<a class="cta" href="/checkout/start">Checkout securely</a>`,
    routes: (s) => ({
      "GET /basket/extras": () =>
        s.view(
          "Added",
          `<div class="extras"><h2>Added to your basket</h2><p>Most customers also take a safety handrail for £19.00.</p><form method="post" action="/basket/extras"><button>Add handrail</button></form><p><a href="/basket">No thanks, go to basket</a></p></div>`,
        ),
      "POST /basket/extras": () => {
        s.shop.add("handrail");
        return redirect("/basket");
      },
      "GET /checkout/start": () =>
        s.view(
          "Checkout",
          `<div class="grid"><form method="post" action="/session"><h2>Trade customers</h2><input name="account" placeholder="Account number"> <input type="password" name="password" placeholder="Password"> <button>Log in</button></form><div><h2>New here?</h2><a href="/checkout/delivery">Checkout without an account</a></div></div>`,
        ),
      "POST /session": () => s.shop.sent("sign-in", redirect("/checkout/start")),
    }),
  }),
};
