import { PROCESSOR_LIST_VERSION, processorFor } from "@/lib/net/processors";
import type { Confirmation } from "@/lib/run/walk-evidence";
import { NavigationRefused } from "../browser/eyes";
import { lock } from "../browser/guarded-browser";
import type { Refusal } from "../browser/navigation-gate";
import type { Shopper } from "../shopper";
import type { PageElement } from "../view/element";

/** A click led to a payment processor, which is as far as a walk goes. The request was not sent. */
export class HandedOff extends Error {
  constructor(
    readonly host: string,
    readonly confirmation: Confirmation,
  ) {
    super(`The store handed off to ${host}.`);
  }
}

function isNavigationOf(shopper: Shopper, refusal: Refusal, control: PageElement): boolean {
  const { documents, happenings } = shopper.browser;
  const frame = documents.get(control.document)?.frame;
  return (
    refusal.inOurTab ||
    happenings.calls.some((call) => call.url === refusal.url && call.frame === frame && call.type === "document")
  );
}

/** Awaits what follows an add or checkout click. Only now does the list of processors grant anything. */
export async function expectingHandoff<T>(
  shopper: Shopper,
  click: { control: PageElement; at: number; on: "add" | "checkout" },
  following: Promise<T>,
): Promise<T> {
  const { browser, journal } = shopper;
  const [outcome] = await Promise.allSettled([following]);
  const mayBeHandoff = outcome.status === "fulfilled" || outcome.reason instanceof NavigationRefused;
  const refusal = browser.gate.refusals.find(
    (other) =>
      mayBeHandoff &&
      other.at >= click.at &&
      other.failure.kind === "out_of_scope" &&
      processorFor(other.url) &&
      isNavigationOf(shopper, other, click.control),
  );
  if (!refusal) return following;
  const host = new URL(refusal.url).hostname;
  lock(browser);
  journal.log.handoff = { host, list_version: PROCESSOR_LIST_VERSION, on: click.on };
  const confirm_ms = Math.max(0, refusal.at - click.at - browser.gate.heldMsSince(click.at));
  throw new HandedOff(host, { confirm_ms, sign: `the store handed off to ${host}` });
}
