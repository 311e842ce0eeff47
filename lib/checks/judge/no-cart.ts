import type { Attempt } from "@/lib/run/attempt";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { wallIn } from "./obstacles";
import { errorIn, ownFailureIn } from "./requests";

/** What stood in the way of a cart that the store does have. */
export function whyNoCart(readings: readonly Attempt[]): Obstacle | null {
  const known = readings.filter(
    ({ control, action, is_guess }) => control?.is_identified || (action === "open" && !is_guess),
  );
  const wall = known.map(wallIn).find(Boolean);
  const failed = known.filter((attempt) => attempt.control?.is_identified !== false && ownFailureIn(attempt));
  const asks = known.find(({ after, before }) => after.asks_sign_in && !before.asks_sign_in && !after.cart);
  return (
    wall ??
    errorIn(failed) ??
    (asks ? { kind: "sign_in", url: asks.after.url, detail: "The cart asks for a sign-in." } : null)
  );
}
