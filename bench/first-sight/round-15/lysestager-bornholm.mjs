// The checkout button first calls a tracking function that was removed, and goes no further.
import { catalog, picture, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /gtag is not defined/,
  solution: [".vare a", "#buy button", "#til-kassen", wait(600), see("#til-kassen")],
  products: catalog({ granit: ["Lysestage i granit", 349], glas: ["Lysestage i glas", 279] }),
  routes: storefront({
    name: "Bornholms Stager",
    locale: "da-DK",
    currency: "DKK",
    paths: { list: "/varer", product: "/vare/:id", add: "/kurv/tilfoej", cart: "/kurv", checkout: "/kassen" },
    card: (p, s) =>
      `<div class="vare"><a href="${s.link(p)}">${picture(p)}<h4>${p.name}</h4></a><span class="m-productlist-price">${s.price(p.price)}</span></div>`,
    buy: (p, s) =>
      s.addForm(p, `<p>På lager – levering 1-2 hverdage</p><button class="button-primary">Læg i kurv</button>`),
    cart: (s) =>
      `${s.lines()}<button type="button" id="til-kassen" onclick="gtag('event','begin_checkout',{event_callback:()=>location.href='/kassen'})">Gå til kassen</button>`,
  }),
};
