import { dollars, RETURN_DAYS, SHIPPING_CENTS, SUPPORT_EMAIL } from "../catalogue";
import { field, page } from "../layout";
import type { Reply, Routes, Visit } from "../visit";

const EMAIL_LINK = `<a href="mailto:${SUPPORT_EMAIL}">${SUPPORT_EMAIL}</a>`;

export const HELP_PAGES = [
  {
    path: "/policies/shipping",
    title: "Shipping policy",
    content: `<p>We ship to every address in the United States. Shipping costs ${dollars(SHIPPING_CENTS)} per order.</p>
<p>Orders ship in 2 business days and arrive 3 to 5 business days later. We email a tracking link when the parcel leaves.</p>`,
  },
  {
    path: "/policies/returns",
    title: "Returns policy",
    content: `<p>You can return any unused item within ${RETURN_DAYS} days of delivery for a full refund. Returns are free.</p>
<p>Write to ${EMAIL_LINK} for a prepaid label. We refund your original payment method within 5 business days.</p>`,
  },
  {
    path: "/track-order",
    title: "Track your order",
    content: `<p>Enter the order number from your confirmation email. You need no account.</p>
<form method="post" action="/track-order">${field("Order number", "order_number", "off")}
${field("Email", "email", "email", "email")}<button class="button">Track order</button></form>`,
  },
  {
    path: "/policies/terms",
    title: "Terms and privacy",
    content: `<p>This is a demo store. It makes no contract, takes no payment and keeps nothing that you type.</p>`,
  },
  {
    path: "/contact",
    title: "Contact",
    content: `<p>Email ${EMAIL_LINK} or call <a href="tel:+12025550142">+1 202 555 0142</a>, Monday to Friday, 9 am to 5 pm.</p>
<p class="muted">Both are examples: nobody answers for a demo store.</p>`,
  },
];

function article(title: string, content: string): (visit: Visit) => Reply {
  return (visit) => page(visit, title, `<article class="prose"><h1>${title}</h1>${content}</article>`);
}

export function notFoundPage(visit: Visit): Reply {
  return { ...article("Page not found", `<p><a href="/">Back to the store</a></p>`)(visit), status: 404 };
}

export const helpRoutes: Routes = {
  ...Object.fromEntries(HELP_PAGES.map(({ path, title, content }) => [`GET ${path}`, article(title, content)])),
  "POST /track-order": article("No such order", "<p>This demo takes no orders, so there is none to track.</p>"),
};
