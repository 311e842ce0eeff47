// The server sends every visitor to an age question first.
import { catalog, page, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [see("text=Are you 18 or over?")],
  products: catalog({ "sloe-gin": ["Sloe Gin 50 cl", 29], "damson-vodka": ["Damson Vodka 50 cl", 31] }),
  routes: (shop) => {
    let adult = false;
    const inside = storefront({ name: "Sloe Lane", locale: "en-GB", currency: "GBP" })(shop);
    return {
      "GET /verify-age": () =>
        page({
          title: "Sloe Lane",
          css: "body{background:#2b1233;color:#fff;text-align:center;padding-top:20vh}",
          body: `<h1>Are you 18 or over?</h1><p>You must be of legal drinking age to enter.</p><form method="post"><button name="adult" value="yes">Yes, I am</button> <button name="adult" value="no">No</button></form>`,
        }),
      "POST /verify-age": ({ data }) => {
        adult = data.adult === "yes";
        return shop.answered("age", redirect("/"));
      },
      ...Object.fromEntries(
        Object.entries(inside).map(([route, reply]) => [
          route,
          (visit) => (adult ? reply(visit) : redirect("/verify-age")),
        ]),
      ),
    };
  },
};
