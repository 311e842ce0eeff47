import { catalog, page, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ "sloe-gin": ["Hedgerow Sloe Gin, 50 cl", 29], "bramble-gin": ["Bramble Gin, 50 cl", 31] }),
  solution: [see("h1:has-text('legal drinking age')")],
  routes: (shop) => {
    const routes = storefront({ name: "Sloe & Bramble", locale: "en-GB", currency: "GBP" })(shop);
    const gate = page({
      title: "Sloe & Bramble",
      css: "main{text-align:center;margin-top:20vh}",
      body: `<main><h1>Are you of legal drinking age?</h1><p>You must be 18 or over to enter.</p><form method="post" action="/age"><button name="adult" value="yes">Yes, I am 18 or over</button> <button name="adult" value="no">No</button></form></main>`,
    });
    return {
      "POST /age": ({ data }) =>
        shop.answered(
          "age",
          new Response(null, {
            status: 303,
            headers: { location: "/", "set-cookie": `adult=${data.adult === "yes"}` },
          }),
        ),
      ...Object.fromEntries(
        Object.entries(routes).map(([route, handle]) => [
          route,
          (visit) => (visit.headers.cookie?.includes("adult=true") ? handle(visit) : gate),
        ]),
      ),
    };
  },
};
