import { type AnswerHeaders, headerOf } from "./answer";
import markers from "./platform-markers.json";

export type Platform = keyof typeof markers;

const PLATFORMS = Object.keys(markers) as Platform[];

/** Headers come first: a page may embed another platform's widget. */
export function detectPlatform({
  headers,
  html,
}: {
  headers?: AnswerHeaders | null;
  html?: string | null;
}): Platform | null {
  return (
    PLATFORMS.find((platform) => hasHeadersOf(platform, headers)) ??
    PLATFORMS.find((platform) => new RegExp(markers[platform].html.join("|"), "i").test(html ?? "")) ??
    null
  );
}

export function hasShopifyHeaders(headers: AnswerHeaders | null | undefined): boolean {
  return hasHeadersOf("shopify", headers);
}

function hasHeadersOf(platform: Platform, headers: AnswerHeaders | null | undefined): boolean {
  return Object.entries(markers[platform].headers).some(([name, value]) =>
    new RegExp(value, "i").test(headerOf({ headers }, name)),
  );
}
