import { each } from "../markup";
import { links, piece, sendsForm } from "./piece";

const FOOTER = {
  "Customer care": ["Contact us", "FAQ", "Shipping policy", "Returns and refunds", "Order status", "Payment options"],
  Company: ["About us", "Careers", "Sustainability", "Wholesale", "Affiliates", "Press"],
  Legal: ["Terms of sale", "Privacy policy", "Cookie policy", "Accessibility", "Do not sell my information"],
  "Follow us": ["Instagram", "Pinterest", "YouTube", "TikTok"],
};
const PICKS = { "The Weekend Edit": "48.00", "Founders Keepsake Box": "64.00", "Little Luxuries Trio": "29.50" };

/** Inserted just before `</body>`, in the flow of the page. */
export const END: Record<string, string> = {
  bigFooter: piece("footer", {
    attributes: `role="contentinfo"`,
    css: `
      clear: both; padding: 40px 24px 90px; color: #ddd; background: #1c1c1e;
      .fx-columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 24px; margin-bottom: 24px }
      li { padding: 4px 0 }`,
    html: `
      <div class="fx-columns">
        ${each(Object.entries(FOOTER), ([title, labels]) => `<div><h3>${title}</h3><ul>${links(labels)}</ul></div>`)}
        <form class="fx-stack" style="align-content: start" action="/_apps/forms/footer-newsletter" method="post">
          <h3>Stay in touch</h3>
          <input type="email" name="contact[email]" placeholder="Email" aria-label="Email" required>
          <button>Subscribe →</button>
        </form>
      </div>
      <p>We accept Visa, Mastercard, American Express and PayPal.</p>
      <small>© All rights reserved. Prices include tax where it applies.</small>`,
  }),

  newsletterBand: piece("band", {
    css: `
      clear: both; padding: 40px 16px; text-align: center; background: #f6f1ea;
      form { max-width: 420px; margin: auto }`,
    html: `
      <h2>Letters from the studio</h2>
      <p>New arrivals and private sales, twice a month.</p>
      <form class="fx-stack" action="/_apps/forms/newsletter" method="post">
        <input name="first_name" placeholder="First name" aria-label="First name" autocomplete="given-name">
        <input name="last_name" placeholder="Last name" aria-label="Last name" autocomplete="family-name">
        <input type="email" name="email" placeholder="Email address" aria-label="Email address" required>
        <label><input type="checkbox" name="agree" required> I agree to the privacy policy</label>
        <button class="fx-solid">Count me in</button>
      </form>`,
    js: sendsForm("Thank you! Check your inbox to confirm."),
  }),

  reviews: piece("reviews", {
    css: `
      clear: both; max-width: 900px; margin: auto; padding: 32px 16px; background: #fff;
      article { padding: 12px 0; border-top: 1px solid #e5e5e5 }
      form { max-width: 420px; margin: 12px 0 }`,
    html: `
      <h2>What our customers say</h2>
      <p>★★★★★ 4.8 out of 5, from 1,284 reviews</p>
      <p><button type="button" class="fx-solid fx-write" aria-expanded="false">Add a review</button></p>
      <form class="fx-stack" action="/_apps/forms/review" method="post" hidden>
        <div role="radiogroup" aria-label="Rating">
          ${each([1, 2, 3, 4, 5], (stars) => `<label><input type="radio" name="rating" value="${stars}" required>${stars}★</label> `)}
        </div>
        <label>Name <input name="name" required></label>
        <label>Email <input type="email" name="email" required></label>
        <textarea name="body" placeholder="Tell us what you think" aria-label="Review" required></textarea>
        <button class="fx-solid">Submit review</button>
      </form>
      <article><b>Dana R.</b> · Verified buyer<p>Checkout was easy and my order arrived in two days.</p></article>
      <article><b>Tom W.</b> · Verified buyer<p>The one I wanted was sold out for weeks, but worth the wait.</p></article>
      <a href="/_apps/reviews">Read all reviews</a>`,
    js: `
      one(".fx-write").onclick = ({ target }) => {
        target.ariaExpanded = String(one("form").hidden);
        one("form").hidden = !one("form").hidden;
      };
      ${sendsForm("Thanks! Your review will appear once it is approved.")}`,
  }),

  trustBadges: piece("trust", {
    css: `
      clear: both; padding: 24px 16px; text-align: center; border-top: 1px solid #e5e5e5; background: #fff;
      ul { display: flex; flex-wrap: wrap; gap: 16px 48px; justify-content: center; margin-bottom: 16px }
      li b { display: block }`,
    html: `
      <ul>
        <li><b>Secure checkout</b>256-bit SSL encryption</li>
        <li><b>Money-back guarantee</b>30 days, no questions</li>
        <li><b>Fast delivery</b>Tracked to your door</li>
      </ul>
      <p>Buy now, pay later: 4 interest-free payments on orders over &#36;35 with <b>Quarterpay</b>.
        <a href="/_apps/quarterpay">Learn more</a></p>`,
  }),

  bestSellers: piece("picks", {
    css: `
      clear: both; min-height: 120px; padding: 24px 16px; background: #fff;
      ul { display: flex; gap: 16px; overflow-x: auto; scroll-snap-type: x mandatory }
      li { flex: 0 0 180px; scroll-snap-align: start }
      .fx-photo { display: block; height: 160px; margin-bottom: 6px; background: linear-gradient(135deg, #e8e0d4, #c7b9a4) }`,
    html: `
      <h2>Trending with other shoppers</h2>
      <ul aria-busy="true"><li>Loading…</li></ul>
      <template>${each(
        Object.entries(PICKS),
        ([name, price], index) => `
        <li class="fx-card">
          <a href="/_apps/recommendations/${index + 1}"><span class="fx-photo"></span>${name}</a>
          <p class="fx-price">&#36;${price}</p>
        </li>`,
      )}</template>`,
    js: `
      fetch("/_apps/recommendations/query", { method: "POST" }).then(() => {
        one("ul").replaceChildren(one("template").content);
        one("ul").ariaBusy = "false";
      }, () => root.remove());`,
  }),

  failingSocialFeed: piece("feed", {
    css: "clear: both; padding: 24px 16px; text-align: center; background: #fff;",
    html: `
      <h2>As seen on your feed</h2>
      <p role="status">Loading posts…</p>`,
    js: `
      const load = async (tries) => {
        await fetch("/_apps/status/503/social-feed/posts").catch(() => {});
        if (tries > 1) setTimeout(load, 1500, tries - 1);
        else one("p").textContent = "Something went wrong. This feed is currently unavailable.";
      };
      load(3);`,
  }),
};
