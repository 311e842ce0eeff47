export const OUR_TOKEN = "AIStoreShopperCheck";
export const LEGACY_TOKENS: readonly string[] = ["StelarTitanCheck", "TitanCheck"];
/** The last day, in UTC, on which a group for a former name counts as ours. */
export const LEGACY_TOKENS_UNTIL = "2026-11-30";

export function ourTokens(runDate: Date): string[] {
  const day = runDate.toISOString().slice(0, LEGACY_TOKENS_UNTIL.length);
  return day <= LEGACY_TOKENS_UNTIL ? [OUR_TOKEN, ...LEGACY_TOKENS] : [OUR_TOKEN];
}
