import { robotsChange } from "@/lib/checks/fixes/robots-change";
import type { Opening } from "@/lib/checks/fixes/robots-openings";
import { closedPurchasePaths, purchaseUrls } from "@/lib/checks/purchase-policy";
import { answerText } from "@/lib/extract/answer";
import { detectChallenge } from "@/lib/extract/challenge";
import { parsePage } from "@/lib/extract/page";
import { isPasswordPage } from "@/lib/extract/page-kind";
import { detectPlatform } from "@/lib/extract/platform";
import { LIMITS } from "@/lib/net/limits";
import { OUR_TOKEN, ourTokens } from "@/lib/robots";
import type { Exchange, Failure } from "@/lib/run/exchange";
import { abortFor, abortForFailure } from "./aborts";
import type { RunOptions } from "./options";
import { openSession, type Session } from "./session";
import { emptySurvey, type Survey, surveyStore } from "./survey";
import { withTimeLimit } from "./time-limit";

export interface NoSale {
  sellable: false;
  reason: "unreachable" | "leaves_scope" | "wall" | "robots_closed" | "robots_unreachable";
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
  /** Lines to add to robots.txt that open those paths to us. */
  robotsLines: string | null;
  platform: string | null;
}

export type SaleCheck = NoSale | Sale;

const CHECK_LIMIT_MS = 60_000;

const REASONS: Partial<Record<Failure["kind"], NoSale["reason"]>> = {
  out_of_scope: "leaves_scope",
  private_address: "leaves_scope",
  robots_closed: "robots_closed",
  robots_unreachable: "robots_unreachable",
};

/** A quick look, with no browser, at whether a walk of this store can be delivered. */
export function checkBeforeSale(url: string, options: RunOptions): Promise<SaleCheck> {
  return withTimeLimit("the check before a sale", CHECK_LIMIT_MS, options, async (limited) => {
    const session = await openSession(url, "walk", limited, LIMITS.scanRequests);
    const survey = emptySurvey(session);
    try {
      await surveyStore(session, survey);
      return await decide(session, survey);
    } catch (error) {
      if (!session.signal.aborted) throw error;
      return noSale("unreachable", abortFor(error, session.signal).detail, survey.home_url);
    } finally {
      await session.close();
    }
  });
}

async function decide(session: Session, survey: Survey): Promise<SaleCheck> {
  const { home, home_url, abort } = survey;
  if (abort) return noSale(abort.reason === "aborted_offsite" ? "leaves_scope" : "unreachable", abort.detail, home_url);
  const failure = home ? home.failure : await session.client.permits(home_url);
  if (failure || !home?.response) return failedHome(failure, home?.final_url ?? home_url);

  const { status, headers } = home.response;
  const body = home.response.body && (await session.blobs.get(home.response.body));
  const html = answerText({ headers, body });
  const wall = wallOn(home, html);
  if (wall) return noSale("wall", `The home page ${wall}.`, home_url);
  if (status >= 400) return noSale("unreachable", `The home page answered with status ${status}.`, home_url);
  const closed = everyProductClosed(survey);
  if (closed?.failure) {
    const robotsLines = await linesToOpen(session, "product", [closed.final_url]);
    return { ...noSale("robots_closed", closed.failure.message, closed.url), robotsLines };
  }
  const cartUrls = await closedCartUrls(session, survey);
  return {
    sellable: true,
    closedCartPaths: cartUrls.map((url) => url.slice(new URL(url).origin.length)),
    // A checkout that a button leads to shows its address only once the cart is open.
    robotsLines: cartUrls[0]
      ? await linesToOpen(session, "purchase", [...cartUrls, new URL("/checkout/", cartUrls[0]).href])
      : null,
    platform: detectPlatform({ headers, html }),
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

function failedHome(failure: Failure | null, url: string): NoSale {
  if (!failure) return noSale("unreachable", "The home page did not answer.", url);
  return noSale(REASONS[failure.kind] ?? "unreachable", abortForFailure(failure, url)?.detail ?? failure.message, url);
}

function wallOn({ response, final_url }: Exchange, html: string): string | null {
  const challenge = detectChallenge({ ...response, body: html });
  if (challenge) return `answered with a bot challenge (${challenge.vendor}: ${challenge.marker})`;
  if (response && [401, 403, 429].includes(response.status)) return `turned us away with status ${response.status}`;
  return isPasswordPage(parsePage(html, final_url)) ? "asks for a password" : null;
}

function everyProductClosed({ product, pages }: Survey): Exchange | undefined {
  const tried = pages.filter(({ expected }) => expected === "product").map(({ exchange }) => exchange);
  return !product && tried.every(({ failure }) => failure?.kind === "robots_closed") ? tried[0] : undefined;
}

async function closedCartUrls({ client }: Session, { product, home_url }: Survey): Promise<string[]> {
  const { paths, url } = product ?? { paths: { add: [], cart: [], checkout: [] }, url: home_url };
  const closed = new Set<string>();
  for (const target of purchaseUrls(paths, url)) {
    if ((await client.permits(target))?.kind === "robots_closed") closed.add(target);
  }
  return closedPurchasePaths(paths, url, (target) => !closed.has(target));
}
