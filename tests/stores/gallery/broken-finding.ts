import { html, redirect } from "../kit";
import * as p from "../parts";
import { broken, FIND, failsAt } from "../test-store";
import { audio, books, coffee, cycling, garden, wine } from "./trades";

export const brokenFinding = [
  broken("four-hops", "the nearest product is four links from home", failsAt(FIND), {
    words: books,
    home: p.heroHome,
    listing: () => `<h1>Departments</h1><a href="/books/non-fiction">Non-fiction</a>`,
    pages: {
      "/books/non-fiction": () => `<h1>Non-fiction</h1><a href="/books/non-fiction/nature">Nature</a>`,
      "/books/non-fiction/nature": p.gridListing,
    },
  }),
  broken("empty-catalogue", "a shop with no products", failsAt(FIND), {
    words: garden,
    products: [],
    listing: () => "<h1>Our range</h1><p>No products were found.</p>",
  }),
  broken("product-links-404", "every product link answers 404", failsAt(FIND), {
    words: cycling,
    product: (view) => view.render("<h1>Page not found</h1>", 404),
  }),
  broken("home-500", "every page answers 500", failsAt(FIND), {
    gate: () => html("<h1>Error establishing a database connection</h1>", 500),
  }),
  broken("cloudflare-at-home", "a Cloudflare challenge that never clears", failsAt(FIND, "cloudflare_challenge"), {
    gate: () => p.challenges.cloudflare(),
  }),
  broken("imperva-at-home", "an Imperva block page served with 200", failsAt(FIND, "bot_wall"), {
    gate: p.challenges.imperva,
  }),
  broken("datadome-at-product", "DataDome on every product page", failsAt(FIND, "bot_wall"), {
    words: audio,
    product: p.challenges.dataDome,
  }),
  broken("members-only", "every page redirects to a sign-in form", failsAt(FIND, "login_wall"), {
    words: coffee,
    layout: (_, content) => `<main><h1>Wholesale portal</h1>${content}</main>`,
    gate: ({ path }) => (["/account", "/login"].includes(path) ? undefined : redirect("/account", 302)),
  }),
  broken("age-gate-at-home", "the server shows only an age question", failsAt(FIND), {
    words: wine,
    gate: (view) =>
      view.path === "/consent" ? undefined : html(p.bareDocument(view, `<h1>Cellar Door</h1>${p.AGE_QUESTION}`)),
  }),
];
