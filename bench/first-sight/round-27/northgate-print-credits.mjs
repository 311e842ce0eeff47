import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ notebook: ["Lab Notebook", 8], goggles: ["Safety Goggles", 12], coat: ["Lab Coat", 29] }),
  solution: ["article a", "#buy button", "main a.button", "text=Continue as guest", see("text=#1001")],
  routes: storefront({
    name: "Northgate Campus Store",
    locale: "en-CA",
    currency: "CAD",
    routes: (site) => ({
      "GET /checkout": () =>
        site.view(
          "Checkout",
          `<h1>How would you like to continue?</h1><div class="grid"><form method="post" action="/login"><p><label>Student ID <input name="user"></label></p><p><label>Password <input type="password" name="password"></label></p><button>Sign in</button></form><form method="post" action="/checkout/guest"><p>Guests pay at the desk.</p><button>Continue as guest</button></form></div>`,
        ),
      "POST /checkout/guest": () => site.order("Order placed"),
      "POST /login": () => site.shop.sent("sign-in", redirect("/checkout")),
    }),
  }),
};
