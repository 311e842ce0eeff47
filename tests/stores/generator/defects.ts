import { html, json, redirect, text } from "../kit";
import * as p from "../parts";
import { ADD, type Broken, CHECKOUT, FIND, failsAt } from "../test-store";

const throwingAdd: p.ProductPart = (view, product) =>
  `${p.inertForm(view, product)}<script>$('.c-buy').onsubmit=e=>{e.preventDefault();window.basket.put()}</script>`;

/** Each replaces whatever trait would let a shopper round it. */
export const DEFECTS: Record<string, [Broken, p.Design]> = {
  homeChallenge: [failsAt(FIND, "cloudflare_challenge"), { gate: () => p.challenges.cloudflare() }],
  homeError: [failsAt(FIND), { gate: () => html("<h1>502 Bad Gateway</h1>", 502) }],
  add500: [failsAt(ADD), { buy: p.postedForm, add: () => text("Internal Server Error", 500) }],
  deadAdd: [failsAt(ADD), { buy: p.inertForm }],
  addThrows: [failsAt(ADD, "js_error"), { buy: throwingAdd }],
  addForgotten: [failsAt(ADD), { buy: p.postedForm, add: ({ paths }) => redirect(encodeURI(paths.cart)) }],
  cheerfulMessage: [failsAt(ADD), { buy: p.scriptedForm(p.feedback.toast), add: () => json({ count: 0 }) }],
  countRises: [
    failsAt(ADD),
    { cartLink: p.textCartLink, buy: p.scriptedForm(p.feedback.count), add: () => json({ count: 1 }) },
  ],
  addChallenge: [failsAt(ADD, "bot_wall"), { buy: p.postedForm, add: p.challenges.perimeterX }],
  signInWall: [failsAt(CHECKOUT, "login_wall"), { checkout: p.signInForm }],
  checkout404: [failsAt(CHECKOUT), { layout: p.topBar, checkout: p.missingPage }],
  checkout500: [failsAt(CHECKOUT), { checkout: () => text("Internal Server Error", 500) }],
  checkoutWithoutForm: [
    failsAt(CHECKOUT),
    { layout: p.burgerMenu, checkout: ({ words }) => `<h1>${words.checkout}</h1><p>${words.failure}</p>` },
  ],
  checkoutChallenge: [failsAt(CHECKOUT, "bot_wall"), { checkout: p.challenges.dataDome }],
};
