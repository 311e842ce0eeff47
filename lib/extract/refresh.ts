import { Parser } from "htmlparser2";
import { type Answer, answerText, headerOf } from "./answer";
import { detectChallenge } from "./challenge";
import { withoutFragment } from "./url";

/** A page that only forwards is small. One that is larger has content, and is read as it is. */
const LARGEST_BYTES = 16_384;
const LONGEST_DELAY_S = 10;
const REFRESH = /^\s*(\d*)[\d.]*\s*[;,\s]\s*(?:url\s*=\s*)?["']?([^"']+)/i;

/** Where a `Refresh` header or `<meta>` sends a browser at once. A challenge's own is never followed. */
export function refreshTarget(answer: Answer, url: string): string | null {
  if (answer.status !== 200 || (answer.body?.length ?? 0) > LARGEST_BYTES) return null;
  const [, delay, target] = REFRESH.exec(headerOf(answer, "refresh") || metaRefresh(answerText(answer))) ?? [];
  const next = target && Number(delay) <= LONGEST_DELAY_S ? URL.parse(target.trim(), url) : null;
  return next && withoutFragment(next.href) !== url && !detectChallenge(answer) ? next.href : null;
}

/** One inside `<noscript>` leads to a page that asks for scripts, and not to the store. */
function metaRefresh(html: string): string {
  let content = "";
  new Parser({
    onopentag(tag, attributes) {
      if (tag === "meta" && attributes["http-equiv"]?.toLowerCase() === "refresh") content ||= attributes.content ?? "";
    },
  }).end(html.replace(/<noscript\b.*?(?:<\/noscript>|$)/gis, ""));
  return content;
}
