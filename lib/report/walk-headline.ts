import type { Journey, RunDocument } from "@/lib/run/document";
import { findCheck } from "./assess";
import { routesHeadline } from "./routes";
import { counted } from "./wording";

type Stop = NonNullable<Journey["stop"]>;

export const STAGE_PLACES: Record<Stop["stage"], string> = {
  find: "on the way to a product",
  add: "at “add to cart”",
  checkout: "on the way to your checkout",
};

const CAUSES: Record<Stop["kind"], string> = {
  challenge: "a bot check blocked the way",
  access_denied: "your store refused it access",
  sign_in: "it was asked to sign in",
  password_page: "your store asks for a password",
  age_gate: "an age question blocked the way",
  overlay: "a pop-up would not close",
  error_response: "your store answered with an error",
  never_loaded: "the page never loaded",
  script_error: "a script on the page failed",
  no_product: "it found none within three clicks",
  sold_out: "what it tried to buy was sold out",
  no_control: "it found no button to press",
  no_effect: "pressing the button did nothing",
  store_message: "your store showed a message instead",
  cart_empty: "the cart stayed empty",
  no_checkout_form: "no checkout form appeared",
  no_payment_method: "it offers no way to pay",
  no_delivery_method: "it offers no way to deliver",
  checkout_masked: "its form never became usable",
  enquiry_only: "your store takes an enquiry, and no order",
  not_for_sale: "your store says that the product cannot be bought here",
  minimum_order: "the cart was below your minimum order",
  robots_closed: "your robots.txt closes it",
  environment: "we could not measure the next step",
};

export function causeWords(kind: unknown): string {
  return Object.entries(CAUSES).find(([known]) => known === kind)?.[1] ?? "it could go no further";
}

const MET_AT_THE_CHECKOUT: readonly Stop["kind"][] = [
  "sign_in",
  "challenge",
  "access_denied",
  "password_page",
  "no_payment_method",
  "no_delivery_method",
  "checkout_masked",
];

function secondsToCheckout(run: RunDocument): number {
  const steps = run.journey?.steps ?? [];
  const [first, last] = [steps[0], steps.at(-1)];
  // The first move is made on a home page that has loaded. Starting our browser is not the store's time.
  const homeMs = run.step_timing?.find.ready_ms ?? 0;
  const ms = first && last ? homeMs + Date.parse(last.at) - Date.parse(first.at) : run.duration_ms;
  return Math.max(1, Math.round(ms / 1000));
}

function closedPurchaseHeadline(run: RunDocument): string | null {
  const add = findCheck(run, "add_to_cart_succeeds")?.result;
  const checkout = findCheck(run, "checkout_navigation_reached")?.result;
  if (add === "platform_protocol_path") {
    return "Your cart was not tried: Shopify closes it to AI shoppers in a browser, and has its own route for them.";
  }
  if (add === "blocked_by_robots_policy") {
    return "Your cart was not tried: an AI shopper found your product, but your robots.txt closes the way to buy it.";
  }
  if (checkout !== "platform_protocol_path" && checkout !== "blocked_by_robots_policy") return null;
  const closer = checkout === "platform_protocol_path" ? "Shopify" : "your robots.txt";
  return `Your checkout was not tried: an AI shopper filled its cart, but ${closer} closes the next step.`;
}

function placeOf(run: RunDocument, stop: Stop): string {
  if (stop.stage === "find") {
    const leftHome = run.journey?.steps.some((step) => step.kind === "follow") || stop.kind === "no_product";
    return leftHome || stop.kind === "sold_out" || stop.kind === "not_for_sale"
      ? STAGE_PLACES.find
      : "at your home page";
  }
  return stop.stage === "checkout" && MET_AT_THE_CHECKOUT.includes(stop.kind)
    ? "at your checkout"
    : STAGE_PLACES[stop.stage];
}

/** The first sentence of a complete walk. */
export function walkHeadline(run: RunDocument): string {
  if (run.journey?.reached === "checkout") {
    return `An AI shopper reached your checkout in ${counted(secondsToCheckout(run), "second")}.`;
  }
  const closed = routesHeadline(run) ?? closedPurchaseHeadline(run);
  if (closed) return closed;
  const stop = run.journey?.stop;
  if (stop?.kind === "robots_closed" || run.checks.some((check) => check.measured.own_token_closed === true)) {
    return "Your cart was not tried: your robots.txt keeps our shopper from your products.";
  }
  if (stop) {
    const where = stop.stage === "add" && stop.products === 1 ? " on the one product that it tried" : "";
    return `An AI shopper stopped ${placeOf(run, stop)}${where}: ${CAUSES[stop.kind]}.`;
  }
  if (findCheck(run, "product_reachable_within_3_hops")?.result === "fail") {
    return `An AI shopper stopped ${STAGE_PLACES.find}: ${CAUSES.no_product}.`;
  }
  return `An AI shopper stopped ${STAGE_PLACES[run.journey?.reached === "cart" ? "checkout" : "add"]}.`;
}
