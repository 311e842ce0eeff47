import type Stripe from "stripe";
import { formatDate } from "@/lib/report";
import { counted } from "@/lib/report/wording";
import type { MailContent } from "@/lib/service/mail/compose";
import { formatMoney } from "@/lib/service/orders/money";
import { settings } from "@/lib/service/settings";
import { RUNNING_STATUSES } from "./status";

export function subscriptionUrl(): string {
  return `${settings().APP_URL}/dashboard/subscription`;
}

function whyPaused(subscription: Stripe.Subscription | null): string {
  if (subscription?.status === "unpaid" || subscription?.cancellation_details?.reason === "payment_failed") {
    return "Your payment failed, and is no longer being retried.";
  }
  const goesOn = subscription && RUNNING_STATUSES.includes(subscription.status) && !subscription.cancel_at;
  return goesOn ? "Your subscription now covers fewer stores than you watch." : "The time that you paid for has ended.";
}

export function pausedMail(sites: string[], subscription: Stripe.Subscription | null): MailContent {
  return {
    subject: `We have stopped watching ${sites.length === 1 ? sites[0] : counted(sites.length, "store")}`,
    paragraphs: [
      `${whyPaused(subscription)} We no longer walk these stores, and will not tell you if a checkout breaks:`,
      sites.join("\n"),
      "Their journeys and history are kept. Watching starts again as soon as it is paid for.",
    ],
    action: { label: "See your subscription", url: subscriptionUrl() },
  };
}

export interface Credit {
  amount: number;
  currency: string;
  idleStores: number;
  until: Date;
  refunded: boolean;
}

export function creditMail(credit: Credit): MailContent {
  const where = credit.refunded ? "It goes back the way that you paid." : "It comes off your next invoice.";
  return {
    subject: `We have credited you ${formatMoney(credit)}`,
    paragraphs: [
      `In the month to ${formatDate(credit.until)}, no walk gave a verdict for ${counted(credit.idleStores, "store")} that you paid for. We do not charge for that. ${where}`,
    ],
    action: { label: "See your subscription", url: subscriptionUrl() },
  };
}
