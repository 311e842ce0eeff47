import type { Order } from "@/lib/service/database/generated/client";
import type { RefundState } from "@/lib/service/database/generated/enums";
import { formatMoney } from "@/lib/service/orders/money";
import { settings } from "@/lib/service/settings";

/** The same words serve the report, the order and the mail. */
export interface RefundNotice {
  state: Exclude<RefundState, "none">;
  /** A word or two, for a list. */
  label: string;
  title: string;
  text: string;
}

function wordsFor(order: Order, state: RefundNotice["state"]): Omit<RefundNotice, "state"> {
  const price = formatMoney(order);
  switch (state) {
    case "due":
      return {
        label: "Refund due",
        title: `We owe you a refund of ${price}`,
        text: "Stripe, which handles our payments, has not accepted it yet. We keep asking; you need do nothing.",
      };
    case "pending":
      return {
        label: "Refund under way",
        title: `Your refund of ${price} is under way`,
        text: "Stripe has accepted it and has yet to confirm that it was paid. We will write when it has.",
      };
    case "succeeded":
      return {
        label: "Refunded",
        title: `We refunded ${price} in full`,
        text: "It goes back the way you paid. Banks usually take 5 to 10 working days to show it.",
      };
    case "partial":
      return {
        label: "Partly refunded",
        title: `We refunded ${formatMoney({ ...order, amount: order.refundedAmount })} of ${price}`,
        text: "It goes back the way you paid.",
      };
    case "failed":
      return {
        label: "Refund failed",
        title: `The refund of your ${price} payment did not go through`,
        text: `The money is still yours, and a person will see to it. You can reach us at ${settings().OPERATOR_CONTACT}.`,
      };
    case "charged_back":
      return {
        label: "Charged back",
        title: `Your bank has taken back the payment of ${price}`,
        text: "We cannot refund a payment that is disputed through a bank.",
      };
    case "repaid":
      return {
        label: "Repaid",
        title: `We repaid ${price}`,
        text: "The refund could not go back the way you paid, so it was paid to you another way.",
      };
  }
}

export function describeRefund(order: Order): RefundNotice | null {
  const state = order.refundState;
  return state === "none" ? null : { state, ...wordsFor(order, state) };
}
