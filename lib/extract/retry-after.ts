/** How long an answer that came at `at` asks us to wait. The header is in seconds, or a date. */
export function retryAfterMs(headers: Readonly<Record<string, string>>, at: number): number | undefined {
  const asked = headers["retry-after"]?.trim() ?? "";
  const ms = /^\d+(\.\d+)?$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - at;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
