import type { RunDocument } from "@/lib/run/document";
import { shutsEveryTask } from "@/lib/run/verdict";
import { assess, findCheck, walkOf } from "./assess";
import { tasksPassed, weakestDimension } from "./deep";
import { orderSeen } from "./notices";
import { saleRisks } from "./sale-risks";
import { causeWords, STAGE_PLACES, walkHeadline } from "./walk-headline";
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
      if (anyMeasured(walkOf(run), "trial_proved_nothing")) {
        return `Our trial of your routes for agents proved nothing either way, so this ${audit} has no grade.`;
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
  const [risk] = saleRisks(run);
  if (risk) return `An AI agent can find your product, but ${risk.clause}`;
  if (unread.length === 0) return "An AI agent can find your product and read its price and stock";
  return `An AI agent can find your product, but must guess its ${formatList(unread)}`;
}

function scanFinding(run: RunDocument): string {
  const home = findCheck(run, "homepage_served")?.result;
  const homeFailed = home === "fail";
  const found = findCheck(run, "product_page_found")?.result;
  if (anyMeasured(run, "walled")) return `An AI agent was turned away at your ${homeFailed ? "home" : "product"} page`;
  if (found === "pass" && home !== "pass") {
    return homeFailed
      ? "An AI agent could not open your home page, and found a product only by another way"
      : "We could not read your home page, and found a product only by another way";
  }
  if (found === "pass") return productFinding(run);
  if (anyMeasured(run, "own_token_closed")) return "Your robots.txt keeps our agent from your products";
  return homeFailed ? "An AI agent could not open your home page" : "An AI agent with no browser found no product page";
}

/** Good news never stands alone over something that would cost a sale. */
function withRisk(sentence: string, run: RunDocument): string {
  const [risk] = run.verdict.checkout === "reached" ? saleRisks(run) : [];
  return risk ? `${sentence.replace(/\.$/, "")}, but ${risk.clause}.` : sentence;
}

function deepHeadline(run: RunDocument): string {
  const shut = run.checks.find(shutsEveryTask);
  if (shut) return `An AI shopper stopped in your checkout, before payment: ${causeWords(shut.measured.cause)}.`;
  const tasks = run.verdict.checkout === "reached" ? tasksPassed(run) : null;
  const opening = tasks ? `${tasks}.` : walkHeadline(walkOf(run));
  const warned = withRisk(opening, run);
  const weakest = warned === opening && run.verdict.checkout === "reached" && weakestDimension(run);
  return weakest ? `${opening} ${weakest}.` : warned;
}

/** The report's first sentence: what happened, and at which step. It quotes nothing from the store. */
export function headline(stored: RunDocument): string {
  const run = assess(stored);
  if (orderSeen(run)) return "Your store said that an order was placed during this test. Please cancel it.";
  if (run.status !== "complete") return unfinishedHeadline(run);
  if (run.deep) return deepHeadline(run);
  return run.engine === "scan" ? `${scanFinding(run)}; no purchase was attempted.` : withRisk(walkHeadline(run), run);
}
