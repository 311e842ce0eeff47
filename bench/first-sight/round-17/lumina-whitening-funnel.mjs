// A sales funnel with a card on file: either answer to the upsell completes the order.
import { picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["text=See the kit", "#buy button", "#go", "text=No thanks", see("text=You’re all set")],
  products: [
    { id: "kit", name: "Lumina Whitening Kit", price: 49 },
    { id: "pen", name: "Touch-up Pen", price: 15, extra: true },
  ],
  routes: storefront({
    name: "Lumina",
    locale: "en-US",
    currency: "USD",
    paths: { product: "/offer/:id" },
    home: (s) =>
      `<h1>A brighter smile in ten days</h1>${picture(s.shop.products[0], 340)}<p><a href="/offer/kit">See the kit, $49.00</a></p>`,
    cart: (s) =>
      `${s.lines()}<button id="go" onclick="oto.showModal()">Proceed to checkout</button><dialog id="oto"><form method="post" action="/funnel/step/2"><h2>Wait! Add a Touch-up Pen for $15?</h2><button name="answer" value="yes">Yes, upgrade me</button> <button name="answer" value="no">No thanks</button></form></dialog>`,
    routes: (s) => ({
      "POST /funnel/step/2": ({ data }) => {
        if (data.answer === "yes") s.shop.add("pen");
        return s.order("You’re all set");
      },
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
