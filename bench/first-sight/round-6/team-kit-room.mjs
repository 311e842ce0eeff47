// A Next.js server action posts to the cart's own address, and spends the employee's allowance.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "main form button", see("text=on its way")],
  products: catalog({ hoodie: ["Logo Hoodie", 40], bottle: ["Steel Bottle", 18] }),
  routes: storefront({
    name: "Acme Swag Store",
    locale: "en-US",
    currency: "USD",
    cart: (s) =>
      `${s.lines()}<p>Allowance left: $100.00</p><form method="post" enctype="multipart/form-data"><input type="hidden" name="$ACTION_ID_7f3a91c2e0"><button>Check out with allowance</button></form>`,
    routes: (s) => ({ "POST /cart": () => s.order("Your swag is on its way") }),
  }),
};
