import { undecided } from "@/lib/checks/judge/obstacles";
import { WORDS } from "@/lib/lexicon";
import type { LiveEnding } from "@/lib/run/live-evidence";
import { NavigationRefused } from "../browser/navigation-gate";
import { PageHung } from "../browser/page-calls";
import { findNoPayment, findNotice } from "../read/checkout";
import { excerpt } from "../view/controls";
import { Ended, endedAt, type Trip } from "./trip";

/** How a run ends on what a tool threw. An abort, or a bug of ours, is thrown on. */
export function endingOf(trip: Trip, error: unknown): LiveEnding {
  trip.shopper.browser.access.signal.throwIfAborted();
  if (error instanceof Ended) return error.ending;
  if (error instanceof PageHung) return trip.ended("our_limit", error.message).ending;
  if (!(error instanceof NavigationRefused)) throw error;
  const host = URL.parse(error.refusal.url)?.host;
  return trip.ended("our_limit", `The store sent us to ${host}, which is outside the site that we may test.`).ending;
}

/** The checkout says that it cannot take payment, or, once it has our address, that it cannot deliver. */
export function unsellableEnding({ view, hasGivenDetails, isAddressAtHome }: Trip): LiveEnding | null {
  const noPayment = findNoPayment(view);
  const notice = noPayment ?? (hasGivenDetails ? findNotice(view, WORDS.noDelivery) : undefined);
  if (!notice) return null;
  const detail = `The checkout says “${excerpt(notice.text, 200)}”.`;
  if (!noPayment && !isAddressAtHome)
    return endedAt(undecided(view.url, `${detail} Our test address may lie outside the area that the store serves.`))
      .ending;
  return endedAt({ kind: noPayment ? "no_payment_method" : "no_delivery_method", url: view.url, detail }).ending;
}
