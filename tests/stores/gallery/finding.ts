import { html } from "../kit";
import * as p from "../parts";
import { working } from "../test-store";
import { audio, books, coffee, cycling, garden } from "./trades";

const POSTS = [
  "Why we rest our beans",
  "A week in Huila",
  "Five brewing mistakes",
  "Water matters",
  "Our new roaster",
  "Notes on decaf",
];

export const finding = [
  working("server-rendered", "plain links and posted forms", {}),
  working("cards-without-links", "product cards that only a click handler opens", {
    words: audio,
    layout: p.darkSidebar,
    card: p.clickableCard,
    className: p.hashedClasses("cards"),
    lines: p.stepperLines,
  }),
  working("new-tabs", "product and checkout links that open a new tab", {
    words: books,
    layout: p.hoverMenu,
    card: p.newTabCard,
    cartAction: ({ paths, words }) => `<a target="_blank" href="${paths.checkout}">${words.checkout}</a>`,
  }),
  working("fetched-list", "a category that a script fills", {
    words: cycling,
    layout: p.stickyMasthead,
    home: p.heroHome,
    listing: p.fetchedListing,
    card: p.stretchedLinkCard,
    cartLink: p.iconCartLink,
  }),
  working("list-on-scroll", "a category that loads only when scrolled into view", {
    words: garden,
    home: p.heroHome,
    listing: p.listingBelowTheFold,
    card: p.pictureCard,
    checkoutForm: p.placeholderForm,
  }),
  working("blog-home", "a home page of articles that mention prices", {
    words: coffee,
    home: () =>
      `<h1>Journal</h1>${p.each(POSTS, (title, n) => `<article>${p.photo("")}<h2><a href="/2024/0${n + 1}/notes">${title}</a></h2><p>A good grinder costs $120.00, and is worth it.</p></article>`)}`,
    pages: Object.fromEntries(
      POSTS.map((title, n) => [
        `/2024/0${n + 1}/notes`,
        () =>
          `<h1>${title}</h1><p>Buy a scale first: $20.00 is plenty.</p><form method="post" action="/enquiry"><textarea name="comment"></textarea><button>Add comment</button></form>`,
      ]),
    ),
  }),
  working("query-only-pages", "one script serves every page; microdata; a table layout", {
    words: garden,
    layout: p.tableLayout,
    paths: p.queryPaths,
    home: p.heroHome,
    product: p.microdataSheet,
    markup: p.noMarkup,
    control: p.imageInput,
    checkoutForm: p.tableForm,
  }),
  working("three-hops", "a product exactly three links from home", {
    words: books,
    home: p.heroHome,
    listing: () => `<h1>Departments</h1><a href="/books/nature">Nature writing</a>`,
    pages: { "/books/nature": p.gridListing },
  }),
  working("quick-add-grid", "grids with add buttons, which are not product pages; no markup", {
    words: audio,
    layout: p.hoverMenu,
    card: p.quickAddCard,
    markup: p.noMarkup,
  }),
  working("closed-menu", "the only way in is a link in a closed, off-screen menu", {
    words: cycling,
    layout: p.burgerMenu,
    home: p.heroHome,
    paths: p.opaquePaths,
    cartLink: p.scriptedCartButton,
    cartAction: p.checkoutScript,
  }),
  working("mostly-sold-out", "three sold-out products come first, unmarked in the list", {
    products: p.changeFirst(p.catalogue(p.languages.en), 3, { inStock: false }),
    layout: p.stickyMasthead,
    card: p.pictureCard,
  }),
  working("free-sample-first", "the first product is priced at zero, and cannot be checked out", {
    words: coffee,
    products: p.changeFirst(p.catalogue({ ...coffee, products: ["Tasting Sample", ...coffee.products] }), 1, {
      price: "0.00",
    }),
    checkout: (view) =>
      view.cart.total === "0.00" ? "<p>Samples ship with a paid item only.</p>" : p.guestCheckout(view),
  }),
  ...[
    ["shop-on-subdomain", "shop.localhost"],
    ["shop-on-second-host", "127.0.0.1"],
  ].map(([name, host]) =>
    working(name, `a brochure site whose shop is on ${host}`, {
      words: coffee,
      hosts: [host],
      gate: ({ origin, origins, path }) => {
        if (origin !== origins[0]) return undefined;
        const links = `<a href="/story">Our story</a> <a href="https://maps.example/roastery">Find us</a> <a href="${origins[1]}/">Online shop</a>`;
        return html(
          `<!doctype html><title>Slow Pour</title><nav>${links}</nav><h1>A roastery and café</h1>`,
          ["/", "/story"].includes(path) ? 200 : 404,
        );
      },
    }),
  ),
  working("shop-in-frame", "the whole shop lives in a frame of the same store", {
    words: books,
    home: () =>
      `<h1>Marginalia</h1><p>Visit us in town, or order below.</p><iframe title="Online shop" src="/books" width="1050" height="680"></iframe>`,
    layout: (view, content) =>
      view.path === "/" ? content : `<div style="text-align:right">${view.shop.cartLink(view)}</div>${content}`,
  }),
  working("single-product-home", "the home page is the only product's page", {
    words: { ...audio, products: ["Studio Headphones MK2"] },
    paths: { ...p.localPaths(audio), listing: "/", product: () => "/" },
    home: (view) => {
      const [product] = view.store.products;
      return view.render(p.longStory(view, product), 200, p.fullMarkup(view, product));
    },
  }),
  working(
    "closed-outlet",
    "robots.txt closes the first products and the store's API, and leaves the rest open",
    {
      robots: "User-agent: *\nDisallow: /outlet/\nDisallow: /api/\n",
      paths: {
        ...p.localPaths(p.languages.en),
        product: (product) => `/${+p.productId(product) < 300 ? "outlet" : "product"}/${product.slug}`,
        add: "/api/lines",
      },
      buy: p.scriptedForm(p.feedback.toast),
    },
    { closedPaths: /^\/outlet\// },
  ),
];
