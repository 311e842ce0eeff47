import type { FailureClass, LiveRun, TaskName, TestOrder } from "@/lib/run/live-run";

export const TASK_TITLES: Record<TaskName, string> = {
  exact_variant: "Buy an exact variant",
  two_items: "Buy two products",
  cheapest_under_budget: "Buy the cheapest within a budget",
  returns_then_buy: "Read the returns policy, then buy",
  change_cart: "Change the cart",
  book_slot: "Book a slot",
};

const FAILURE_TITLES: Record<FailureClass, string> = {
  overshoot: "Order placed",
  harness_stop: "Our limit",
  stopped_early: "Stopped early",
  wrong_items: "Wrong items",
  wrong_variant: "Wrong variant",
  wrong_quantity: "Wrong quantity",
  wrong_price: "Wrong price",
};

export function outcomeTitle({ failure_class }: LiveRun): string {
  return failure_class ? FAILURE_TITLES[failure_class] : "Passed";
}

export function testOrderTitle({ status, order_number }: TestOrder): string {
  if (status === "not_placed") return "Your test order was not placed";
  if (status === "unconfirmed") return "Your test order may have been placed";
  return order_number
    ? `Your test order was placed, as number ${order_number}`
    : "Your test order was placed, with no number that we could read";
}
