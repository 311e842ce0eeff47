import { catalog, see, status, storefront } from "../kit";

// The catalogue moved to new addresses, and every link still has the old ones.
export default {
  expected: "find",
  products: catalog({ "six-slice": ["Six-Slice Toast Rack", 24], "heart-rack": ["Heart Toast Rack", 19] }),
  routes: storefront({
    name: "Cobbold & Daughter",
    locale: "en-GB",
    currency: "GBP",
    routes: (s) => ({
      "GET /products/:id": () =>
        status(404, s.view("Page not found", `<h1>Oops! That page can’t be found.</h1><p>Maybe try a search?</p>`)),
    }),
  }),
  solution: ["text=Six-Slice", see("text=Oops"), "header a[href='/shop']", "text=Heart Toast", see("text=Oops")],
};
