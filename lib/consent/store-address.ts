import { bareHostname, classifyHost, hostWithPort, registrableDomain, withoutWww } from "./hosts";
import { RefusedTarget } from "./refused-target";
import tracking from "./tracking-parameters.json";

export const MAX_URL_LENGTH = 2048;

export interface StoreAddress {
  url: string;
  hostname: string;
  /** With its port, unless that is 80 or 443. */
  host: string;
  /** The same for every way of writing one store's address. */
  key: string;
  /** Null for an IP address or a localhost name. */
  domain: string | null;
}

const EXAMPLE = "Give it like shop.example or https://shop.example/.";
/** `shop.example:8080` has a port, not a scheme. */
const SCHEME = /^([a-z][a-z0-9+-]*):(?!\d+(?:[/?#]|$))/i;
const HOST_NAME = /^(?:[a-z0-9_](?:[a-z0-9_-]{0,61}[a-z0-9_])?\.)*[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/;

/** Reads an address as people type or paste it. */
export function parseStoreAddress(typed: string): StoreAddress {
  const url = toUrl(unwrap(typed));
  const hostname = bareHostname(url.hostname);
  url.hostname = hostname;
  url.search = withoutTracking(url.search);
  // A fragment is kept only where it is a single-page shop's route.
  if (!/^#[/!]/.test(url.hash)) url.hash = "";
  if (url.href.length > MAX_URL_LENGTH) {
    throw new RefusedTarget("url_too_long", "That address is longer than 2,048 characters.");
  }
  return {
    url: url.href,
    hostname,
    host: hostWithPort(hostname, url.port),
    key: hostWithPort(withoutWww(hostname), url.port),
    domain: registrableDomain(hostname),
  };
}

/** Pasted text brings spaces, invisible characters, quotes and angle brackets with it. */
function unwrap(typed: string): string {
  const text = typed.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "").trim();
  return (/^["'<“‘](.*)["'>”’]$/.exec(text)?.[1] ?? text).trim().replace(/^(https?:\/\/)\s+/i, "$1");
}

function toUrl(text: string): URL {
  if (text === "") throw new RefusedTarget("not_a_url", `The store's address is empty. ${EXAMPLE}`);
  const scheme = SCHEME.exec(text)?.[1]?.toLowerCase();
  if (scheme && scheme !== "http" && scheme !== "https") {
    throw new RefusedTarget("unsupported_scheme", `Only http and https addresses can be tested. ${EXAMPLE}`);
  }
  const rest = text.replace(/^\/\//, "");
  // The URL parser would drop a line break, and read a bare number as an IP address.
  const url = /^\/|^\d+(\.\d+)?$|\p{Cc}/u.test(rest) ? null : URL.parse(scheme ? text : `https://${rest}`);
  if (url?.username || url?.password) {
    const message = `A store's address has no user name, password or "@" in it. ${EXAMPLE}`;
    throw new RefusedTarget("credentials_in_url", message);
  }
  if (!url || !isUsableHost(bareHostname(url.hostname), scheme !== undefined || url.port !== "")) {
    throw new RefusedTarget("not_a_url", `"${shorten(text)}" is not a web address. ${EXAMPLE}`);
  }
  // Local stores seldom have a certificate.
  const isPlain = url.port === "80" || (classifyHost(url.hostname) !== null && !/:\d*443(?:[/?#]|$)/.test(rest));
  return !scheme && isPlain ? new URL(`http://${rest}`) : url;
}

/** A single word is a host only where a scheme or a port says so, as in `http://shop:8080` on a CI network. */
function isUsableHost(hostname: string, isExplicit: boolean): boolean {
  if (classifyHost(hostname) !== null) return true;
  return hostname.length <= 253 && HOST_NAME.test(hostname) && (isExplicit || hostname.includes("."));
}

/** Works on the raw text, so that the parameters that stay keep their spelling. */
function withoutTracking(search: string): string {
  const isTracking = (name: string): boolean =>
    tracking.names.includes(name) || tracking.prefixes.some((prefix) => name.startsWith(prefix));
  return search
    .slice(1)
    .split("&")
    .filter((pair) => !isTracking(pair.replace(/=.*/s, "").toLowerCase()))
    .join("&");
}

function shorten(text: string): string {
  const letters = [...text.slice(0, 200).replace(/\p{Cc}/gu, " ")];
  return letters.length > 60 ? `${letters.slice(0, 60).join("")}…` : letters.join("");
}
