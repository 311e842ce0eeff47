import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ polish: ["Brass Polish", 4.5], mug: ["Crested Mug", 8], tie: ["Mess Tie", 19] }),
  solution: ["article a", "#buy button", "main button", see("text=Charged to your mess bill")],
  routes: storefront({
    name: "Wardroom Stores",
    locale: "en-GB",
    currency: "GBP",
    cart: (s) =>
      `${s.lines()}<p>Member 0412. Purchases go on your monthly mess bill.</p><form method="post" action="/checkout"><button>Checkout</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => s.order("Charged to your mess bill"),
    }),
  }),
};
