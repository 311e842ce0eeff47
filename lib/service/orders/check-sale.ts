import { parseStoreAddress, type StoreAddress } from "@/lib/consent/store-address";
import { checkBeforeSale, findDeclaredRoutes, type SaleCheck } from "@/lib/engine/before-sale";
import { memoryBlobs } from "@/lib/engine/blob-stores";
import type { RunOptions } from "@/lib/engine/options";
import { formatList } from "@/lib/report/wording";
import type { TestOrderRequest } from "@/lib/run/test-order-request";
import type { Route } from "@/lib/run/verdict";
import { recheckClaims } from "@/lib/service/claims/recheck";
import { consentFactsFor } from "@/lib/service/consent/facts";
import { grantFor } from "@/lib/service/consent/grant";
import { takeLimit } from "@/lib/service/limits";
import { storeNetwork } from "@/lib/service/network";
import { settings } from "@/lib/service/settings";
import { wayInFor } from "@/lib/service/stores/way-in";
import { HOUR } from "@/lib/service/time";
import type { Member } from "@/lib/service/viewers/viewer";
import { listOffers } from "./offers";

const ORDER_CHECKS_PER_HOUR = 120;

export interface Sale {
  address: StoreAddress;
  /** Null when the audit is free: nothing is sold, so even a walled store may be tried. */
  check: SaleCheck | null;
}

/** Asks whether this member may audit the store and, where money would change hands, whether we could deliver. */
export async function checkSale({ userId }: Member, typedUrl: string, testOrder?: TestOrderRequest): Promise<Sale> {
  const address = parseStoreAddress(typedUrl);
  const { url } = address;
  const refusal = "You have opened many orders in the last hour.";
  await takeLimit({ key: `order:${userId}`, limit: ORDER_CHECKS_PER_HOUR, windowMs: HOUR, refusal });
  await recheckClaims(userId, url);
  const grant = await grantFor({ url, engine: "walk", userId });
  if (!listOffers().billing || grant.record.kind === "own-store") return { address, check: null };
  return { address, check: await checkBeforeSale(url, { ...(await lookingOptions(userId, url)), testOrder }) };
}

/** The routes for which the order page ticks the trial. */
export async function routesOnOffer({ address, check }: Sale, userId: string | null): Promise<Route[]> {
  if (check) return check.sellable ? check.routes : [];
  return findDeclaredRoutes(address.url, await lookingOptions(userId, address.url));
}

async function lookingOptions(userId: string | null, url: string): Promise<RunOptions> {
  return {
    consent: (target) => consentFactsFor(target, userId),
    wayIn: userId === null ? undefined : await wayInFor(userId, url),
    blobs: memoryBlobs(),
    appUrl: settings().APP_URL,
    signingKey: settings().SIGNING_KEY,
    chromiumPath: settings().CHROMIUM_PATH,
    network: storeNetwork(),
  };
}

type Obstacle = Extract<SaleCheck, { sellable: false }>["reason"];

/** What the owner can do about each reason for which we will not sell. */
export const WAY_IN: Record<Obstacle, string> = {
  unreachable: "Check the address, its DNS records and its certificate, then try again.",
  dead_address: "Give the address of a product that is on sale, or your store's home page.",
  leaves_scope: "Claim the site that it leads to as well, or order the audit for that address.",
  wall: "Give us a way in on the store's page in your dashboard: a secret header that your firewall admits, or the storefront's password.",
  robots_closed: "Add a group for our shopper to your robots.txt, then try again. It changes nothing for other bots.",
  robots_unreachable: "Make /robots.txt answer with its rules, or with 404 if you have none, then try again.",
};

export function saleWarnings(check: SaleCheck | null): string[] {
  if (!check?.sellable) return [];
  const { closedCartPaths: closed, suspectPaths: suspect, routes } = check;
  if (closed.length > 0) {
    const otherwise = routes.length > 0 ? " by your page's own button. A trial of routes shops another way" : "";
    return [
      `Your robots.txt closes ${formatList(closed)} to our shopper. We obey it, so nothing will be added to the cart${otherwise}.`,
    ];
  }
  if (suspect.length === 0) return [];
  return [
    `Your robots.txt closes ${formatList(suspect)} to our shopper. If your cart or checkout is there, the walk will stop short of it.`,
  ];
}
