import * as p from "../parts";
import { working } from "../test-store";
import { audio, books, coffee, cycling, garden, wine } from "./trades";

function clearingChallenge(isGuarded: (view: p.View) => boolean): p.Shop["gate"] {
  const clear = "setTimeout(()=>{document.cookie='cf_clearance=ok;path=/';location.reload()},2500)";
  return (view) => (isGuarded(view) && !view.cookies.cf_clearance ? p.challenges.cloudflare(clear) : undefined);
}

export const interruptions = [
  working("newsletter-at-once", "a newsletter dialog with a close button", {
    words: coffee,
    extras: [p.newsletterPopup(0)],
  }),
  working("newsletter-mid-visit", "a newsletter dialog that opens while the shopper is busy", {
    words: cycling,
    range: p.firstSizeSoldOut,
    extras: [p.newsletterPopup(400)],
    buy: p.scriptedForm(p.feedback.toast),
  }),
  working("escape-only-promotion", "a promotion that only Escape closes", {
    words: audio,
    layout: p.darkSidebar,
    extras: [p.escapeOnlyPromotion],
  }),
  working("cookie-wall", "a cookie dialog over every page", { words: garden, extras: [p.cookieWall] }),
  working("cookie-bar-over-button", "a cookie bar that covers a fixed add button", {
    layout: p.burgerMenu,
    control: (view) => `<div style="position:fixed;right:40px;bottom:20px">${p.submitButton(view)}</div>`,
    extras: [p.cookieBar],
  }),
  working("cookie-shadow", "a cookie dialog in a shadow root that also locks scrolling", {
    words: books,
    product: p.longStory,
    extras: [p.cookieWallInShadow],
  }),
  working("cookie-modal-and-newsletter", "a modal cookie dialog on top of a newsletter dialog", {
    words: cycling,
    layout: p.stickyMasthead,
    extras: [p.newsletterPopup(0), p.cookieModalDialog],
  }),
  working("age-notice", "an age question in the footer that blocks nothing", {
    words: wine,
    extras: [() => `<aside style="padding:20px 40px">${p.AGE_QUESTION}</aside>`],
  }),
  working("challenge-clears-at-home", "a Cloudflare challenge that clears by itself", {
    words: audio,
    gate: clearingChallenge(() => true),
  }),
  working("challenge-clears-at-checkout", "the same, on the checkout alone", {
    words: garden,
    gate: clearingChallenge(({ path, paths }) => path === paths.checkout),
  }),
  working("captcha-in-the-text", "challenge words, widgets and headers on ordinary pages", {
    words: {
      ...books,
      products: ["Access Denied", "The Captcha Puzzle Book", "Verify You Are Human"],
      description: "Just a moment... Why every captcha asks you to verify you are human, and what access denied means.",
    },
    headers: { server: "cloudflare", "cf-ray": "8f1c2d3e4a5b6c7d-AMS", "x-datadome": "protected" },
    extras: [
      () =>
        `<form method="post" action="/newsletter"><input type="email" name="email" aria-label="Newsletter"><div class="g-recaptcha" data-sitekey="k"></div><div class="cf-turnstile"></div><small>Protected by reCAPTCHA</small></form><script src="/cdn-cgi/challenge-platform/scripts/jsd/main.js"></script>`,
    ],
    pages: { "/cdn-cgi/challenge-platform/scripts/jsd/main.js": () => ({ status: 200, body: "" }) },
  }),
];
