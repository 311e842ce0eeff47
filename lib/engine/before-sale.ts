import { NO_PURCHASE_PATHS } from "@/lib/checks/facts/journey-facts";
import { robotsChange } from "@/lib/checks/fixes/robots-change";
import type { Opening } from "@/lib/checks/fixes/robots-openings";
import { pathOf } from "@/lib/checks/wording";
import { answerText } from "@/lib/extract/answer";
import { detectChallenge } from "@/lib/extract/challenge";
import { detectPlatform } from "@/lib/extract/platform";
import { LIMITS } from "@/lib/net/limits";
import { OUR_TOKEN, ourTokens } from "@/lib/robots";
import type { Exchange, Failure } from "@/lib/run/exchange";
import type { Route } from "@/lib/run/verdict";
import { abortFor, abortForFailure } from "./aborts";
import type { RunOptions } from "./options";
import { read } from "./reading/read";
import { closedCartUrls, disallowedUrls, suspectUrls } from "./sale/closed-paths";
import { declaredRoutes } from "./sale/declared-routes";
import { openSession, type Session } from "./session";
import { emptySurvey, type Survey, surveyStore } from "./survey";
import { withTimeLimit } from "./time-limit";

export interface NoSale {
  sellable: false;
  reason: "unreachable" | "dead_address" | "leaves_scope" | "wall" | "robots_closed" | "robots_unreachable";
  /** For the owner. */
  detail: string;
  url: string;
  /** Lines to add to robots.txt that open its closed products to us. */
  robotsLines: string | null;
}

export interface Sale {
  sellable: true;
  /** What robots.txt closes to us on the way to a purchase. Where there is any, no add will be tried. */
  closedCartPaths: string[];
  /** Closed paths that are named like a cart or checkout, to which we saw no link. */
  suspectPaths: string[];
  /** Lines to add to robots.txt that open those paths to us. */
  robotsLines: string | null;
  platform: string | null;
  /** Those that the store declares besides the browser. */
  routes: Route[];
}

export type SaleCheck = NoSale | Sale;

const CHECK_LIMIT_MS = 60_000;

const REASONS: Partial<Record<Failure["kind"], NoSale["reason"]>> = {
  out_of_scope: "leaves_scope",
  private_address: "leaves_scope",
  robots_closed: "robots_closed",
  robots_unreachable: "robots_unreachable",
};

function withSurvey<Found>(
  url: string,
  options: RunOptions,
  use: (session: Session, survey: Survey) => Promise<Found>,
): Promise<Found | NoSale> {
  return withTimeLimit("the check before a sale", CHECK_LIMIT_MS, options, async (limited) => {
    const session = await openSession(url, "walk", limited, 2 * LIMITS.scanRequests);
    const survey = emptySurvey(session);
    try {
      await surveyStore(session, survey);
      return await use(session, survey);
    } catch (error) {
      if (!session.signal.aborted) throw error;
      return noSale("unreachable", abortFor(error, session.signal).detail, survey.home_url);
    } finally {
      await session.close();
    }
  });
}

/** A quick look at whether a walk of this store can be delivered. A browser is started only where HTML cannot tell. */
export function checkBeforeSale(url: string, options: RunOptions): Promise<SaleCheck> {
  return withSurvey(url, options, (session, survey) => decide(session, survey, options));
}

/** For an audit that is not sold, and so needs no other check. */
export async function findDeclaredRoutes(url: string, options: RunOptions): Promise<Route[]> {
  const found = await withSurvey(url, options, declaredRoutes);
  return Array.isArray(found) ? found : [];
}

/** Why an address cannot be tested; null when it answers. `named` begins a sentence. */
async function objectionTo(
  session: Session,
  exchange: Exchange,
  named: string,
  dead: NoSale["reason"],
): Promise<NoSale | null> {
  const { response, failure, final_url, url } = exchange;
  if (failure?.kind === "robots_closed") {
    return { ...failedAt(failure, final_url), robotsLines: await linesToOpen(session, "product", [final_url]) };
  }
  if (!response) return failedAt(failure, final_url);
  const wall = await wallOn(
    exchange,
    answerText({ ...response, body: response.body ? await session.blobs.get(response.body) : null }),
  );
  if (wall) return noSale("wall", `${named} ${wall}.`, url);
  return response.status >= 400 ? noSale(dead, `${named} answered with status ${response.status}.`, url) : null;
}

/** The home page, the address on the order, and the product of a test order. */
async function checkAddresses(
  session: Session,
  { home, given, home_url }: Survey,
  options: RunOptions,
): Promise<NoSale | null> {
  if (!home?.response)
    return failedAt(home ? home.failure : await session.client.permits(home_url), home?.final_url ?? home_url);
  const hidden = options.testOrder?.productUrl;
  return (
    (await objectionTo(session, home, "The home page", "unreachable")) ??
    (given ? await objectionTo(session, given, "The address that you gave", "dead_address") : null) ??
    (hidden
      ? await objectionTo(
          session,
          (await session.client.get(hidden)).exchange,
          "The test order's product",
          "dead_address",
        )
      : null)
  );
}

async function decide(session: Session, survey: Survey, options: RunOptions): Promise<SaleCheck> {
  const { home, home_url, given, abort } = survey;
  if (abort) return noSale(abort.reason === "aborted_offsite" ? "leaves_scope" : "unreachable", abort.detail, home_url);
  const objection = await checkAddresses(session, survey, options);
  if (objection) return objection;
  const closed = everyProductClosed(survey);
  if (closed?.failure) {
    const robotsLines = await linesToOpen(session, "product", [closed.final_url]);
    return { ...noSale("robots_closed", closed.failure.message, closed.url), robotsLines };
  }
  let { paths, url } = survey.product ?? { paths: NO_PURCHASE_PATHS, url: home_url };
  let cartUrls = await closedCartUrls(session, paths, url);
  const disallowed = await disallowedUrls(session, url);
  const mayHideClosure =
    cartUrls.length === 0 && disallowed.length > 0 && (paths.add.length === 0 || paths.cart.length === 0);
  const isUnread = !survey.product || (given !== undefined && given.final_url !== survey.product.url);
  if (mayHideClosure || isUnread) {
    const { drawProductPage } = await import("./sale/drawn-page");
    const { product, leftFor } = await drawProductPage(
      session,
      options,
      isUnread ? (given?.final_url ?? home_url) : url,
    );
    if (leftFor)
      return noSale(
        "leaves_scope",
        `The page sends its visitors on to ${new URL(leftFor).host}, which is outside the site that we may test.`,
        leftFor,
      );
    ({ paths, url } = product ?? { paths, url });
    if (product && cartUrls.length === 0) cartUrls = await closedCartUrls(session, paths, url);
  }
  const suspects = cartUrls.length === 0 ? suspectUrls(disallowed, paths) : [];
  const [first] = [...cartUrls, ...suspects];
  const body = home?.response?.body ? await session.blobs.get(home.response.body) : null;
  return {
    sellable: true,
    closedCartPaths: cartUrls.map(pathOf),
    suspectPaths: suspects.map(pathOf),
    // A checkout that a button leads to shows its address only once the cart is open.
    robotsLines: first
      ? await linesToOpen(session, "purchase", [...cartUrls, ...suspects, new URL("/checkout/", first).href])
      : null,
    platform: detectPlatform({ headers: home?.response?.headers, html: answerText({ ...home?.response, body }) }),
    routes: await declaredRoutes(session, survey),
  };
}

/** For the robots.txt of the first address. */
async function linesToOpen({ client }: Session, kind: Opening["kind"], urls: string[]): Promise<string | null> {
  const { origin } = new URL(urls[0] ?? "");
  const { answer } = await client.robotsFor(origin);
  const openings = urls.filter((url) => new URL(url).origin === origin).map((url) => ({ kind, url }));
  return answer.kind === "rules"
    ? robotsChange(answer.text, [{ agent: OUR_TOKEN, tokens: ourTokens(new Date()), openings }])
    : null;
}

function noSale(reason: NoSale["reason"], detail: string, url: string): NoSale {
  return { sellable: false, reason, detail, url, robotsLines: null };
}

function failedAt(failure: Failure | null, url: string): NoSale {
  if (!failure) return noSale("unreachable", "The home page did not answer.", url);
  return noSale(REASONS[failure.kind] ?? "unreachable", abortForFailure(failure, url)?.detail ?? failure.message, url);
}

async function wallOn({ response, final_url }: Exchange, html: string): Promise<string | null> {
  const challenge = detectChallenge({ ...response, body: html });
  if (challenge) return `answered with a bot challenge (${challenge.vendor}: ${challenge.marker})`;
  if (response && [401, 403, 429].includes(response.status)) return `turned us away with status ${response.status}`;
  const page = { url: final_url, headers: { "content-type": "text/html; charset=utf-8" } };
  return (await read("isLocked", { ...page, bodies: [Buffer.from(html)] })) ? "asks for a password" : null;
}

function everyProductClosed({ product, pages }: Survey): Exchange | undefined {
  const tried = pages.filter(({ expected }) => expected === "product").map(({ exchange }) => exchange);
  return !product && tried.every(({ failure }) => failure?.kind === "robots_closed") ? tried[0] : undefined;
}
