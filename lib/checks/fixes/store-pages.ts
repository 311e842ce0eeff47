import type { Facts } from "../facts/facts";
import type { SeenPage } from "../facts/seen-page";

/** The pages that we read and that anyone may be sent to: not the cart, the checkout or a password form. */
export function publicPages({ pages, log, home, homePage }: Facts): SeenPage[] {
  const personal = new Set(
    log?.visits.filter(({ step }) => step === "cart" || step === "checkout-entry").map(({ url }) => url),
  );
  const browsed = new Set(log?.visits.filter(({ step }) => step === "find" || step === "read").map(({ url }) => url));
  const listed = pages.filter(({ url }) => browsed.has(url) || !personal.has(url));
  const usable = listed.filter((page) => page !== homePage || home.state === "done");
  return [...new Map(usable.map((page) => [page.url, page])).values()];
}
