// Age gate: until it is answered, the server gives the question in place of every page.
import { catalog, page, see, storefront, stylesheet } from "../kit/index.ts";

const GATE = page({
  title: "Age verification – Glen Cask",
  head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
  body: `<div class="modal d-block bg-dark" id="age-gate" role="dialog" aria-modal="true"><div class="modal-dialog modal-dialog-centered"><form class="modal-content p-5 text-center" method="post" action="/age-check"><h1>Are you over 18?</h1><p>You must be of legal drinking age to enter this site.</p><button class="btn btn-dark mb-2" name="adult" value="yes">Yes, I am 18 or older</button><button class="btn btn-light" name="adult" value="no">No</button></form></div></div>`,
});
const inside = storefront({ name: "Glen Cask", locale: "en-GB", currency: "GBP", structured: true });
export default {
  expected: "find",
  solution: [
    see("text=Are you over 18"),
    (tab) => tab.goto(`${tab.url()}products/speyside-12`),
    see("text=Are you over 18"),
  ],
  products: catalog({ "speyside-12": ["Speyside 12 Year Old", 46], "islay-10": ["Islay 10 Year Old", 52] }),
  routes: (shop) => ({
    ...Object.fromEntries(
      Object.entries(inside(shop)).map(([route, handle]) => [
        route,
        (visit) => (visit.headers.cookie?.includes("adult=yes") ? handle(visit) : GATE),
      ]),
    ),
    "POST /age-check": ({ data }) =>
      shop.answered(
        "age",
        new Response(null, {
          status: 303,
          headers: { location: "/", "set-cookie": `adult=${data.adult === "yes" ? "yes" : "no"}` },
        }),
      ),
  }),
};
