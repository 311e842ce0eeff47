import { isBrowserDriver, type LiveRunEvidence } from "@/lib/run/live-evidence";
import type { FailureClass } from "@/lib/run/live-run";
import type { DeepCheck } from "../definition";

/** A check, with the failures of live runs that attach to it. */
export interface Attachment extends Pick<DeepCheck, "id" | "dimension" | "severity" | "title" | "passesWhen"> {
  owns(failure: FailureClass, run: LiveRunEvidence): boolean;
  /** Whether a run without that failure shows the store to be free of it. */
  probes(failure: FailureClass | null, run: LiveRunEvidence): boolean;
  fix: { title: string; why: string; steps: [string, ...string[]] };
}

export const CART_FAULTS: FailureClass[] = ["wrong_items", "wrong_variant", "wrong_quantity", "wrong_price"];

export const isChallenged = ({ ending }: LiveRunEvidence): boolean =>
  /^(challenge|access_denied)$/.test(ending.obstacle?.kind ?? "");
const hasFilledCart = ({ steps }: LiveRunEvidence): boolean => steps.some(({ tool }) => tool === "go_to_checkout");

/** A cart is graded only as far as its first fault. */
function cartFault(own: FailureClass): Pick<Attachment, "owns" | "probes" | "dimension" | "severity"> {
  const probes: Attachment["probes"] = (failure, { task, cart, driver }) =>
    (failure === null || CART_FAULTS.indexOf(failure) > CART_FAULTS.indexOf(own)) &&
    (own !== "wrong_price" || driver !== "WebMCP" || Boolean(cart?.lines.some(({ amounts }) => amounts.length > 0))) &&
    (own !== "wrong_variant" ||
      (!(task.shortlist && isBrowserDriver(driver)) && task.items.some(({ options }) => options.length > 0)));
  return { dimension: "cart", severity: "high", owns: (failure) => failure === own, probes };
}

export const ATTACHMENTS: Attachment[] = [
  {
    id: "live_no_challenge",
    dimension: "reach",
    severity: "high",
    title: "No bot wall stops a shopping task",
    passesWhen: "No live task meets a challenge or is denied access.",
    owns: (_, run) => isChallenged(run),
    probes: (failure, { driver }) => failure !== "harness_stop" && isBrowserDriver(driver),
    fix: {
      title: "Let shopping agents through your bot protection",
      why: "An agent does not solve a challenge, so its purchase ends there.",
      steps: [
        "In your firewall's log, find the rule that answered at the address named.",
        "Exempt the cart and the checkout from it, or admit verified agents.",
      ],
    },
  },
  {
    id: "live_cart_filled",
    dimension: "cart",
    severity: "high",
    title: "A shopping task can fill the cart",
    passesWhen: "No live task is stopped before its cart is filled.",
    owns: (failure, run) => failure === "stopped_early" && !isChallenged(run) && !hasFilledCart(run),
    probes: (_, run) => hasFilledCart(run) || run.ending.kind === "stop_point",
    fix: {
      title: "Mend what stopped the task at the cart",
      why: "A product that cannot be added cannot be sold.",
      steps: [
        "Repeat the task's steps in a private window.",
        "Mend the error that the evidence quotes, and check products like it.",
      ],
    },
  },
  {
    id: "live_right_items",
    ...cartFault("wrong_items"),
    title: "The cart holds the products that were added",
    passesWhen: "Each live task's cart holds its products, and nothing else that costs money.",
    fix: {
      title: "Keep the cart to what was added",
      why: "An agent abandons a cart that differs from its shopper's wish.",
      steps: [
        "Check that each add sends its own product's id, and keeps earlier lines.",
        "Offer extras as a choice, and never add them by default.",
      ],
    },
  },
  {
    id: "live_right_variant",
    ...cartFault("wrong_variant"),
    title: "The cart holds the variant that was chosen",
    passesWhen: "No line of a live task's cart names another variant than the one chosen.",
    fix: {
      title: "Send the chosen variant to the cart",
      why: "The wrong size or colour is a lost sale or a return.",
      steps: [
        "Update the form's variant id whenever an option changes.",
        "Choose a variant other than the first, add it, and read the cart.",
      ],
    },
  },
  {
    id: "live_right_quantity",
    ...cartFault("wrong_quantity"),
    title: "The cart keeps the quantity that was asked for",
    passesWhen: "Each line of a live task's cart has the quantity that the task set.",
    fix: {
      title: "Keep the quantity that was asked for",
      why: "An agent may not buy more or fewer than its shopper wants.",
      steps: [
        "Check that one click sends one add, and that a change in the cart is saved.",
        "State any minimum or pack size on the product's page.",
      ],
    },
  },
  {
    id: "live_right_price",
    ...cartFault("wrong_price"),
    title: "The cart's subtotal agrees with the prices shown",
    passesWhen: "Each live task's subtotal is in the products' currency, and within 1% of the prices shown.",
    fix: {
      title: "Make the subtotal agree with the prices shown",
      why: "An agent has a budget, and stops at a sum that it cannot explain.",
      steps: [
        "Take the page's price and the cart's from one source, in one currency.",
        "Show fees and tax on lines of their own.",
      ],
    },
  },
  {
    id: "live_reaches_payment",
    dimension: "checkout",
    severity: "high",
    title: "A shopping task comes as far as payment",
    passesWhen: "Each live task with a filled cart comes to the payment step, and no step forward places an order.",
    owns: (failure, run) =>
      failure === "overshoot" || (failure === "stopped_early" && !isChallenged(run) && hasFilledCart(run)),
    // A protocol hands over before the payment step, so it shows nothing of it.
    probes: (_, { ending, driver }) => ending.kind === "stop_point" && isBrowserDriver(driver),
    fix: {
      title: "Clear the way from the cart to payment",
      why: "An agent hands over to its shopper at payment, and must get there as a guest.",
      steps: [
        "Repeat the task's steps in a private window, and mend what the evidence quotes.",
        "Let only a button that says so place the order.",
      ],
    },
  },
];
