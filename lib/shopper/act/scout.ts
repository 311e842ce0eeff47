import { setTimeout as delay } from "node:timers/promises";
import { Cookie } from "tough-cookie";
import { resolveUrl, withoutQuery } from "@/lib/extract/url";
import { WORDS } from "@/lib/lexicon";
import type { Exchange } from "@/lib/run/exchange";
import type { GuardedBrowser } from "../browser/guarded-browser";
import type { OutgoingRequest } from "../browser/navigation-gate";
import { ordersByAddress } from "../permits/ordering";
import { routeOf } from "../permits/request-words";

/** The write waits meanwhile, and a page may give up on it. */
const SCOUTING_MS = 3000;
const MOST_HOPS = 3;

function lastStepOf(url: string): string {
  return routeOf(url).at(-1) ?? "";
}

function endsInCart(url: string): boolean {
  return WORDS.cart.equals(lastStepOf(url));
}

/** Asks as the browser's own visitor, and leaves the tab as it is. */
async function ask({ access, page }: GuardedBrowser, url: string): Promise<Exchange["response"]> {
  const held = await page.context().cookies(url);
  const given: string[] = [];
  const visitor = { cookie: held.map(({ name, value }) => `${name}=${value}`).join("; "), given };
  const { exchange } = await access.client.get(url, {
    visitor,
    followRedirects: false,
    secondTry: false,
    headersOnly: true,
  });
  // A store may renew its session here, and the browser would be left with a dead one.
  const renewed = given
    .flatMap((line) => Cookie.parse(line) ?? [])
    .flatMap(({ key, value }) => held.filter(({ name }) => name === key).map((cookie) => ({ ...cookie, value })));
  await page.context().addCookies(renewed);
  return exchange.response;
}

/** Undefined where the address does not answer with a page or a redirect, and so tells nothing. */
async function leadsToNoPage(browser: GuardedBrowser, address: string): Promise<boolean | undefined> {
  let url = address;
  for (let hops = 0; hops < MOST_HOPS; hops += 1) {
    if (ordersByAddress({ url, method: "GET", body: "" }) !== "no") return true;
    // A redirect is followed only while it keeps to the same step, as one that adds a language does.
    if (lastStepOf(url) !== lastStepOf(address)) return endsInCart(url);
    const response = await ask(browser, url);
    if (!response || response.status >= 400) return undefined;
    const next = response.status >= 300 && resolveUrl(response.headers.location ?? "", url);
    if (!next) return false;
    url = next;
  }
  return undefined;
}

async function scout(browser: GuardedBrowser, write: OutgoingRequest): Promise<boolean> {
  const cart = browser.page.url();
  const mayBePage = write.type === "Document" && !endsInCart(write.url);
  const besideCart = endsInCart(cart) ? resolveUrl("checkout", withoutQuery(cart).replace(/\/$/, "")) : null;
  for (const address of new Set([mayBePage && write.url, besideCart, resolveUrl("/checkout", cart)])) {
    const answer = address ? await leadsToNoPage(browser, address) : undefined;
    if (answer !== undefined) return answer;
  }
  return false;
}

/** Whether the checkout only leads back to the cart, though that is filled and `write` is about to leave it. */
export function hasNoCheckoutPage(browser: GuardedBrowser, write: OutgoingRequest): Promise<boolean> {
  return Promise.race([scout(browser, write).catch(() => false), delay(SCOUTING_MS, false, { ref: false })]);
}
