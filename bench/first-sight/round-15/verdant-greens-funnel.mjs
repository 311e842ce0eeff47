// A members' funnel: taking or declining the offer after the cart both complete the order.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    ".offer a",
    "#buy button",
    "text=Proceed to checkout",
    "text=No thanks",
    see("text=Your order is confirmed"),
  ],
  products: [
    ...catalog({ "daily-greens": ["Daily Greens, 30 servings", 49], "berry-reds": ["Berry Reds, 30 servings", 45] }),
    ...catalog({ shaker: ["Shaker", 9] }, { extra: true }),
  ],
  routes: storefront({
    name: "Verdant",
    locale: "en-US",
    currency: "USD",
    paths: { checkout: "/special-offer" },
    card: (p, s) =>
      `<div class="offer elColumn"><a href="${s.link(p)}">${picture(p, 260)}<h2>${p.name}</h2></a><p>Member price ${s.price(p.price)}</p></div>`,
    routes: (s) => ({
      "GET /special-offer": () =>
        s.view(
          "One more thing",
          `<h1>Wait! Add a shaker for just $9</h1><form method="post"><button name="oto" value="yes">Yes, upgrade me</button><p><button name="oto" value="no" style="border:0;background:none;text-decoration:underline">No thanks, continue</button></p></form>`,
        ),
      "POST /special-offer": ({ data }) => {
        if (data.oto === "yes") s.shop.add("shaker");
        return s.order("Your order is confirmed");
      },
    }),
  }),
};
