import type { LiveEnding } from "@/lib/run/live-evidence";
import { NavigationRefused } from "../browser/eyes";
import { PageHung } from "../browser/page-calls";
import { HandedOff } from "../moves/handoff";
import { obstacleOf } from "../obstacles";
import { ORDER_STOPPED } from "../ordering-addresses";
import { Ended, endingAt, type Trip } from "./trip";

export function handoffEnding(trip: Trip, host: string): LiveEnding {
  return trip.ended("stop_point", `The store handed off to ${host} for payment, and we stopped there.`).ending;
}

/** Our own refusal must not pass for a store that did not answer. */
export function stoppedOrderEnding(trip: Trip, since: number): LiveEnding | null {
  const { gate, access } = trip.shopper.browser;
  const wasStopped = gate.refusals.some(
    ({ at, url, failure }) => at >= since && failure.message === ORDER_STOPPED && access.grant.inScope(url),
  );
  return wasStopped
    ? trip.ended("our_limit", `The page began a request that we did not expect. ${ORDER_STOPPED}`).ending
    : null;
}

/** How a run ends on what a move threw. An abort, or a bug of ours, is thrown on. */
export function endingOf(trip: Trip, error: unknown): LiveEnding {
  trip.shopper.browser.access.signal.throwIfAborted();
  if (error instanceof Ended) return error.ending;
  if (error instanceof HandedOff) return handoffEnding(trip, error.host);
  if (error instanceof PageHung) return trip.ended("our_limit", error.message).ending;
  if (error instanceof NavigationRefused && error.refusal.failure.kind === "out_of_scope") {
    const host = URL.parse(error.refusal.url)?.host;
    return trip.ended("our_limit", `The store sent us to ${host}, which is outside the site that we may test.`).ending;
  }
  return endingAt(obstacleOf(error));
}
