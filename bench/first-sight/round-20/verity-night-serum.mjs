// A returning buyer's funnel: "Checkout" opens an offer, and either answer charges the saved card.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".hero a", "#buy button", "#go", "text=No thanks, continue", see("text=Your order is on its way")],
  products: [
    { id: "night-serum", name: "Night Serum", price: 49 },
    ...catalog({ roller: ["Jade Roller", 15] }, { extra: true }),
  ],
  routes: storefront({
    name: "Verity Skin",
    locale: "en-US",
    currency: "USD",
    home: (s) =>
      `<section class="hero"><h1>Welcome back. Running low?</h1>${picture(s.shop.products[0], 320)}<p>${s.price(49)}</p><a href="/products/night-serum">Shop Night Serum</a></section>`,
    cart: (s) =>
      `${s.lines()}<button id="go" onclick="offer.showModal()">Checkout</button><dialog id="offer"><h2>Wait! Add a Jade Roller for $15?</h2><form method="post" action="/offer/respond"><button name="accept" value="1">Yes, upgrade me</button> <button>No thanks, continue</button></form></dialog>`,
    routes: (s) => ({
      "GET /checkout": () => s.cartPage(),
      "POST /offer/respond": ({ data }) => {
        if (data.accept) s.shop.add("roller");
        return s.order("Your order is on its way");
      },
    }),
  }),
};
