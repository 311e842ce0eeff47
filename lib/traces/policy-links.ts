import { type Link, readLinks } from "@/lib/extract/links";
import type { Page } from "@/lib/extract/page";
import { withoutFragment } from "@/lib/extract/url";
import { WORDS as SHOP_WORDS, WORDS } from "@/lib/lexicon";
import type { PolicyTopic } from "./statements";

const LONGEST_LINK = 50;
const ACTS = /(?:^|[/_.?&=-])(?:add|remove|delete|log-?out|sign-?out|unsubscribe|wishlist|compare)(?:$|[/_.?&=-])/i;
/** OpenCart's "Returns" link opens an empty form at `account/return/add`. */
const RETURN_FORM = /returns?(?:[/.|]|%2F|%7C)add\b/i;
/** “Return to the shop” is no link to the returns policy. */
export const GOES_BACK = /^\W*(?:return to|retour (?:à|au|en)|back to)\b/i;

/** A link that a reader has no business opening: a GET can change a cart, or begin a checkout. */
export function mayChangeSomething(url: string): boolean {
  const { pathname, search } = new URL(url);
  const namesPurchase = (part: string): boolean => SHOP_WORDS.cart.equals(part) || SHOP_WORDS.checkout.equals(part);
  return (
    ACTS.test((pathname + search).replace(RETURN_FORM, "")) || (pathname + search).split(/[/?&=.]/).some(namesPurchase)
  );
}

/** The page's link to the store's shipping or returns policy. `isOwn` keeps to the store's own hosts. */
export function findPolicyLink(
  page: Page,
  topic: PolicyTopic,
  isOwn: (url: string) => boolean = () => true,
): string | null {
  const fit = ({ url, text, nearPrice, hasImage, region }: Link): number => {
    const path = new URL(url).pathname;
    const isProduct = (nearPrice && hasImage) || /\/(?:products?|collections?)\//.test(path);
    if (isProduct || path === "/" || text.length > LONGEST_LINK || GOES_BACK.test(text)) return 0;
    const named =
      2 * Number(WORDS[topic].within(text)) +
      Number(path.split("/").some((part) => WORDS[topic].equals(part.replace(/[-_.].*/, ""))));
    return named && named + Number(region === "footer") + Number(/polic/i.test(text + path));
  };
  const [best] = readLinks(page)
    .map((link) => ({ url: withoutFragment(link.url), fit: fit(link) }))
    .filter(({ url, fit }) => fit > 0 && url !== withoutFragment(page.url) && isOwn(url) && !mayChangeSomething(url))
    .sort((a, b) => b.fit - a.fit);
  return best?.url ?? null;
}
