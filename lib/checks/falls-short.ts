import type { Check } from "@/lib/run/check";

/** There is something to fix: a warning, or a scored check without full credit. */
export function fallsShort(check: Pick<Check, "result" | "credit">): boolean {
  if (check.result === "platform_protocol_path") return (check.credit ?? 0) < 1;
  return check.result === "fail" || check.result === "blocked_by_robots_policy" || check.result === "warn";
}
