import { APP, catalog, page, redirect, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ "tide-calendar": ["Tide Calendar", 28], "rockpool-print": ["Rockpool Print, A3", 35] }),
  solution: [
    "text=Get the calendar",
    "#buy button",
    (tab) => tab.frameLocator("#overlay iframe").getByText("Checkout").click(),
    (tab) => tab.frameLocator("#overlay iframe").locator("#f-street").waitFor(),
  ],
  routes: storefront({
    name: "Low Tide Press",
    locale: "en-NZ",
    currency: "NZD",
    head: stylesheet("@picocss/pico/css/pico.min.css") + APP,
    css: "#overlay iframe{width:min(560px,95vw);height:80vh;background:#fff}",
    home: (site) =>
      `<h1>A year of tides, in three inks</h1><p>Printed in a shed in Lyttelton.</p><a role="button" href="${site.link(site.shop.products[0])}">Get the calendar</a>`,
    cartLink: (site) => `<a href="#" data-open-bag>Bag (<span id="count">${site.shop.count}</span>)</a>`,
    buy: (product, site) => site.addForm(product, "<button>Add to bag</button>"),
    added: (site) => site.shop.cart,
    end: () =>
      `<dialog id="overlay"><form method="dialog"><button aria-label="Close">×</button></form><iframe title="Shopping bag"></iframe></dialog>`,
    routes: (site) => ({
      "GET /embed/bag": () =>
        page({
          title: "Bag",
          css: "",
          body: `<main><h1>Your bag</h1>${site.shop.count ? `${site.lines()}<a href="/embed/details">Checkout</a>` : "Nothing here yet."}</main>`,
        }),
      "GET /embed/details": () =>
        site.shop.count
          ? site.shop.checkout(
              page({
                title: "Checkout",
                css: "",
                body: `<main><h1>Delivery details</h1><form method="post" action="/checkout">${site.fields()}<button>Pay now</button></form></main>`,
              }),
            )
          : redirect("/embed/bag"),
    }),
  }),
};
