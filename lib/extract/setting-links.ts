import { parseUrl } from "./url";

const SWITCH = /^(?:set|switch|change|submit)[-_]?(?:currency|lang|language|locale|country|store)$/i;
const SETTING = /^(?:id_|wmc-|alg_|___)?(?:currency|currency_code|curr?|lang|language|locale|country|store)$/i;
const SWITCHING_PATH =
  /\/(?:(?:set|switch|change)[-_]?(?:currency|lang|language|locale|country)|currency|currencies|localization)(?:\/|$)/i;

/**
 * Tells which of a page's links would set a currency or a language. A parameter that most of its links carry, as
 * OpenCart's `language` is, only keeps what is already set.
 */
export function settingLinksAmong(urls: readonly string[], pageUrl: string): (url: string) => boolean {
  const settingsOf = (url: string): string[] =>
    url.includes("?")
      ? [...(parseUrl(url)?.searchParams ?? [])].filter(([name]) => SETTING.test(name)).map((pair) => pair.join("="))
      : [];
  const counts = new Map<string, number>();
  for (const setting of urls.flatMap(settingsOf)) counts.set(setting, (counts.get(setting) ?? 0) + 1);
  const isKept = (setting: string): boolean =>
    settingsOf(pageUrl).includes(setting) || (counts.get(setting) ?? 0) * 2 > urls.length;
  return (url) => {
    const parsed = parseUrl(url);
    if (!parsed) return false;
    return (
      SWITCHING_PATH.test(parsed.pathname) ||
      [...parsed.searchParams.keys()].some((name) => SWITCH.test(name)) ||
      !settingsOf(url).every(isKept)
    );
  };
}
