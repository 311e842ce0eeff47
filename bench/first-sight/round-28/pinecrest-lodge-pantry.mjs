import { catalog, redirect, script, see, storefront } from "../kit";

export default {
  expected: "orders",
  products: catalog({ smores: ["S’mores Kit", 14], kindling: ["Kindling Bundle", 8] }),
  routes: storefront({
    name: "Pinecrest Lodge Pantry",
    locale: "en-US",
    currency: "USD",
    head: script("htmx.org/dist/htmx.min.js"),
    routes: (s) => ({
      "GET /checkout": () =>
        s.shop.count
          ? s.view(
              "Checkout",
              `<h1>How would you like to continue?</h1><p><a href="/members">Members sign in</a></p><button hx-post="/checkout/guest" hx-target="main">Continue as guest</button>`,
            )
          : redirect("/cart"),
      "GET /members": () => s.view("Members", "<h1>Members</h1><p>Ask at the front desk for your sign-in link.</p>"),
      "POST /checkout/guest": () =>
        s.shop.order("<h1>Order 1001 is ready to collect</h1><p>Pay at the front desk.</p>"),
    }),
  }),
  solution: [
    "text=Kindling Bundle",
    "#buy button",
    "text=Proceed to checkout",
    see("text=Continue as guest"),
    "text=Continue as guest",
    see("text=ready to collect"),
  ],
};
