const NAMES = "[a-z]{0,8}(?:sessid|sessionid)|oscsid|ceid|zenid|xtcsid|modsid|force_sid|sid|session_id|cftoken";
const TOKEN = "[\\w.,-]{16,}";
const IN_QUERY = new RegExp(`(\\?|&(?:amp;)?)(?:${NAMES})=${TOKEN}(&(?:amp;)?)?`, "gi");
const IN_PATH = new RegExp(`;jsessionid=${TOKEN}`, "gi");

/** An address, or any text that holds addresses, without the ids by which a store knows one visitor's session. */
export function withoutSessionIds(text: string): string {
  return text.replace(IN_PATH, "").replace(IN_QUERY, (_, before: string, after?: string) => (after ? before : ""));
}
