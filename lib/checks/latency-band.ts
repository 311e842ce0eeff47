/** The first band that holds `ms`. Bands are listed fastest first, and the last has no upper bound. */
export function bandOf<Band extends { upToMs: number | null }>(ms: number, bands: readonly Band[]): Band {
  const band = bands.find(({ upToMs }) => upToMs === null || ms <= upToMs);
  if (!band) throw new Error(`No latency band holds ${ms} ms.`);
  return band;
}
