import type { RunDocument } from "@/lib/run/document";
import { assess, findCheck, walkOf } from "./assess";
import { tasksPassed, weakestDimension } from "./deep";
import { STAGE_PLACES, walkHeadline } from "./walk-headline";
import { ENGINE_NAMES, formatList } from "./wording";

function anyMeasured(run: RunDocument, key: string): boolean {
  return run.checks.some((check) => check.measured[key] === true);
}

function unfinishedHeadline(run: RunDocument): string {
  const audit = ENGINE_NAMES[run.engine].toLowerCase();
  const stage = run.journey?.stop?.stage;
  switch (run.incomplete_reason) {
    case "environment_unreachable":
      return `We could not connect to your store, so this ${audit} has no grade.`;
    case "aborted_offsite":
      return `We were led to another site${lastPlace(run)}, so we ended this ${audit} there.`;
    case "runtime_error":
      return `We could not finish this ${audit}: something failed on our side.`;
    case "consent_withdrawn":
      return `We ended this ${audit} early: permission to test the store was withdrawn.`;
    default:
      if (anyMeasured(run, "robots_unreachable")) {
        return "We could not read your robots.txt, so we went no further into your store.";
      }
      if (run.incomplete_reason) return `We could not test any part of your store in this ${audit}.`;
      return `We could not finish this ${audit}${stage ? ` ${STAGE_PLACES[stage]}` : ""}, so it has no grade.`;
  }
}

function lastPlace(run: RunDocument): string {
  if (run.journey?.reached === "cart") return " on the way to your checkout";
  return run.journey?.reached === "product" ? " from your product page" : "";
}

function productFinding(run: RunDocument): string {
  const failed = (id: string): boolean => findCheck(run, id)?.result === "fail";
  const facts = { price_readable: "price", currency_readable: "currency", availability_readable: "stock" };
  const unread = Object.entries(facts).flatMap(([id, name]) => (failed(id) ? [name] : []));
  const cart = findCheck(run, "cart_path_open")?.result;
  if (cart === "blocked_by_robots_policy") return "An AI agent can find your product, but robots.txt closes your cart";
  if (unread.length === 0) return "An AI agent can find your product and read its price and stock";
  return `An AI agent can find your product, but must guess its ${formatList(unread)}`;
}

function scanFinding(run: RunDocument): string {
  const homeFailed = findCheck(run, "homepage_served")?.result === "fail";
  const found = findCheck(run, "product_page_found")?.result;
  if (anyMeasured(run, "walled")) return `An AI agent was turned away at your ${homeFailed ? "home" : "product"} page`;
  if (found === "pass") return productFinding(run);
  if (anyMeasured(run, "own_token_closed")) return "Your robots.txt keeps our agent from your products";
  return homeFailed ? "An AI agent could not open your home page" : "An AI agent with no browser found no product page";
}

function deepHeadline(run: RunDocument): string {
  const opening = tasksPassed(run) ?? walkHeadline(walkOf(run)).replace(/\.$/, "");
  const weakest = weakestDimension(run);
  return weakest ? `${opening}. ${weakest}.` : `${opening}.`;
}

/** The report's first sentence: what happened, and at which step. It quotes nothing from the store. */
export function headline(stored: RunDocument): string {
  const run = assess(stored);
  if (run.journey?.order_seen) return "Your store said that an order was placed during this test. Please cancel it.";
  if (run.status !== "complete") return unfinishedHeadline(run);
  if (run.deep) return deepHeadline(run);
  return run.engine === "scan" ? `${scanFinding(run)}; no purchase was attempted.` : walkHeadline(run);
}
