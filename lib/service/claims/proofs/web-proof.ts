import { requestGrant } from "@/lib/consent/gate";
import { ownStoreAt } from "@/lib/consent/own-stores";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { read } from "@/lib/engine/reading/read";
import { answerText } from "@/lib/extract/answer";
import { detectChallenge } from "@/lib/extract/challenge";
import { guardedFetch, type PlainResponse } from "@/lib/net/guarded-fetch";
import { redirectTarget } from "@/lib/net/redirects";
import { userAgentFor } from "@/lib/net/user-agent";
import { storeNetwork } from "@/lib/service/network";
import { settings } from "@/lib/service/settings";
import { readMetaTag } from "./meta-tag";
import { absent, describeInstead, FOUND, type Reading, unknown } from "./reading";

type WebMethod = "file" | "meta";

const GONE = new Set([404, 410]);
const MOVED_FOR_GOOD = new Set([301, 308]);
/** Where a closed store sends its visitors. Such a page says nothing about the real home page. */
const HOLDING_PAGE = /\/(password|maintenance)[^/]*\/?$/i;

const WHILE_CLOSED = "While the store is closed, use DNS or mail.";

export async function readWebProof(method: WebMethod, url: string, token: string): Promise<Reading> {
  const address = parseStoreAddress(url);
  const { APP_URL, OWN_STORES } = settings();
  const { finalUrl, response, failure } = await guardedFetch(url, {
    userAgent: userAgentFor("scan", APP_URL),
    network: storeNetwork(),
    grant: ownStoreAt(address, OWN_STORES) ? requestGrant(address, "scan", { ownStores: OWN_STORES }) : undefined,
    mayFollow: (next) => isSameSite(next, address.key) && (method === "meta" || next.pathname === FILE_PATH),
  });
  if (!response) return unknown(`We could not open ${url}. ${failure?.message ?? ""}`.trim());
  const problem = readStatus(response, url, finalUrl);
  if (problem) return problem;
  const reading = (method === "file" ? readWellKnownFile : readMetaTag)(answerText(response), token, finalUrl);
  if (reading.outcome === "found") return reading;
  if (HOLDING_PAGE.test(new URL(finalUrl).pathname)) return heldAt(url, finalUrl);
  const isLocked = await read("isLocked", { url: finalUrl, headers: response.headers, bodies: [response.body] });
  return isLocked ? unknown(`${finalUrl} shows a password page. ${WHILE_CLOSED}`) : reading;
}

function heldAt(url: string, holdingPage: string): Reading {
  return unknown(`${url} leads to a holding page, ${holdingPage}. ${WHILE_CLOSED}`);
}

function isSameSite(url: URL, key: string): boolean {
  try {
    return parseStoreAddress(url.href).key === key;
  } catch {
    return false;
  }
}

/** Null for an ordinary answer, whose body can be read. */
function readStatus(response: PlainResponse, url: string, finalUrl: string): Reading | null {
  const { status } = response;
  const target = redirectTarget(response);
  if (target !== null) {
    const next = URL.parse(target, finalUrl);
    const destination = next?.href.slice(0, 200) ?? "";
    if (HOLDING_PAGE.test(next?.pathname ?? "")) return heldAt(url, destination);
    const message = `${url} redirects to ${destination}, where a proof does not count. It must be served from here.`;
    return MOVED_FOR_GOOD.has(status) ? absent(message) : unknown(message);
  }
  if (detectChallenge(response)) return unknown(`${url} showed a bot check instead. Use DNS or mail.`);
  if (GONE.has(status)) return absent(`${url} answered ${status}: nothing is published there.`);
  if (status === 401 || status === 403) return unknown(`${url} answered ${status}: it is locked. Use DNS or mail.`);
  return status === 200 ? null : unknown(`${url} answered ${status}. Try again in a few minutes.`);
}

export const FILE_PATH = "/.well-known/ai-store-shopper.txt";

/** One token a line. A web page never counts: many stores answer every path with one, reviews and all. */
function readWellKnownFile(text: string, token: string, url: string): Reading {
  if (/<(?:!doctype|[a-z][a-z0-9]*[\s/>])/i.test(text)) {
    return absent(`${url} answered with a web page, not a text file that holds your token.`);
  }
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return lines.includes(token) ? FOUND : absent(`${url} holds ${describeInstead(lines)}.`);
}
