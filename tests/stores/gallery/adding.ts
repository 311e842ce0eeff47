import { leadVariant, redirect } from "../kit";
import * as p from "../parts";
import { working } from "../test-store";
import { audio, books, coffee, cycling, garden } from "./trades";

export const adding = [
  working("drawer-only", "a cart drawer, and no cart page", {
    words: coffee,
    layout: p.stickyMasthead,
    ...p.drawerCart,
    buy: p.scriptedForm(p.feedback.drawer),
    cart: p.missingPage,
  }),
  working("closed-drawer", "the drawer stays shut after the add, with its checkout link off screen", {
    words: cycling,
    ...p.drawerCart,
    buy: p.scriptedForm(() => `${p.feedback.count()}$('.c-drawer-body').innerHTML=reply.html`),
    cart: p.missingPage,
  }),
  working("sticky-twin", "an off-screen sticky add button comes before the real one", {
    words: audio,
    product: p.longStory,
    control: p.withStickyTwin,
    buy: p.scriptedForm(p.feedback.toast),
  }),
  working("icon-only", "add and cart controls with no visible text", {
    layout: p.burgerMenu,
    control: p.iconButton,
    cartLink: p.iconCartLink,
    buy: p.scriptedForm(p.feedback.count),
    className: p.hashedClasses("icons"),
    paths: p.opaquePaths,
  }),
  working("late-timer", "the add button comes alive two seconds after the page", {
    words: garden,
    buy: p.hydratedAfter(2000, p.feedback.toast),
  }),
  working("late-bundle", "the add button waits for a slow script", {
    words: cycling,
    layout: p.darkSidebar,
    buy: (view, product) => `${p.inertForm(view, product)}<script async src="/assets/app.js"></script>`,
    pages: {
      "/assets/app.js": p.slowly(2500, (view) => ({
        status: 200,
        headers: { "content-type": "text/javascript" },
        body: p.addScript(view, p.feedback.modal),
      })),
    },
  }),
  working("silent-add", "the cart fills, and nothing says so", {
    words: books,
    cartLink: p.bareCartLink,
    buy: p.scriptedForm(p.feedback.none),
  }),
  working("slow-add", "the add takes four seconds, and must not be repeated", {
    words: audio,
    layout: p.hoverMenu,
    buy: p.scriptedForm(p.feedback.toast),
    add: p.slowly(4000, p.addAndStay),
  }),
  working("alert-on-success", "alert() confirms the add", {
    words: garden,
    layout: p.tableLayout,
    paths: p.flatPaths,
    control: p.anchorButton,
    buy: p.scriptedForm(p.feedback.alert),
  }),
  working("related-first", "related products' add buttons come before the real one", {
    words: books,
    product: p.relatedFirst,
    add: p.addAndStay,
    extras: [p.addedNotice],
  }),
  working("decoy-buttons", "wish list and wallet buttons around the add, and wallets on the cart", {
    words: cycling,
    layout: p.stickyMasthead,
    control: p.amongDecoys,
    cartAction: p.afterWallets,
  }),
  working("add-by-link", "the add control is a plain link", { words: coffee, layout: p.tableLayout, buy: p.addLink }),
  working("button-outside-form", "the add button names its form by attribute", {
    words: audio,
    buy: ({ paths }, product) =>
      `<form id="c-purchase" method="post" action="${paths.add}"><input type="hidden" name="variant" value="${leadVariant(product).id}"></form><div><button form="c-purchase">Add to order — $${leadVariant(product).price}</button></div>`,
  }),
  working("buy-now", "the only control skips the cart, and there is no cart", {
    words: books,
    cartLink: () => "",
    control: p.buyNowButton,
    add: p.addThenGoTo(({ paths }) => paths.checkout),
    cart: p.missingPage,
  }),
  working("cart-without-link", "only the confirmation leads to the cart", {
    words: garden,
    paths: p.opaquePaths,
    cartLink: () => "",
    buy: p.scriptedForm(p.feedback.modal),
  }),
  working("cart-at-usual-address", "nothing links to the cart, which is at /cart", {
    cartLink: () => "",
    buy: p.scriptedForm(p.feedback.toast),
  }),
  working("late-cart", "the cart says that it is empty until its contents arrive", {
    words: coffee,
    layout: p.burgerMenu,
    cart: p.lateCartPage,
    lines: p.stepperLines,
  }),
  working("harmless-script-errors", "uncaught errors on every page that stop nothing", {
    words: audio,
    extras: [() => `<script>addEventListener('click',()=>analytics.track('click'));reviewsWidget.init()</script>`],
    buy: p.scriptedForm(p.feedback.goToCart),
  }),
  working(
    "one-add-closed",
    "robots.txt closes the first add control, and leaves the second open",
    {
      robots: "User-agent: *\nDisallow: /*?add-to-cart=\n",
      buy: (view, product) =>
        `<p><a class="c-button" href="/shop?add-to-cart=1&item=${p.productId(product)}">Add to cart</a></p>${p.postedForm(view, product)}`,
      pages: { "/shop?add-to-cart=1": p.addThenGoTo(({ paths }) => paths.cart) },
    },
    { closedPaths: /\?add-to-cart=/ },
  ),
  working("add-hands-off", "the add goes to Stripe through two redirects", {
    words: books,
    cartLink: () => "",
    control: p.buyNowButton,
    cart: p.missingPage,
    add: () => redirect("/session/new"),
    pages: { "/session/new": p.handOffTo("https://checkout.stripe.com/c/pay/cs_test_a1") },
  }),
  working(
    "payment-link",
    "the buy control is a link to a processor",
    {
      words: audio,
      cartLink: () => "",
      cart: p.missingPage,
      buy: () => `<a class="c-button" href="https://buy.stripe.com/test_a1">Buy now</a>`,
    },
    { leavesByLink: true },
  ),
];
