import { Webhook } from "standardwebhooks";
import type { AlertChannel, Delivery } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";
import { openChannel } from "./channel-secrets";
import { slackBody, webhookBody } from "./formats";
import type { Attempt, StoredAlert } from "./message";
import { answered, postJson } from "./post";

export async function postAlert(
  alert: StoredAlert,
  delivery: Delivery,
  channel: AlertChannel,
  ownerEmail: string,
): Promise<Attempt> {
  const secrets = openChannel(channel);
  if (!secrets)
    return { outcome: "refused", result: "Its address can no longer be read. Remove it, and add it again." };
  if (channel.kind === "slack") {
    // Slack fetches the pictures, and turns the whole message down if it cannot.
    const withPictures = !settings().local && delivery.result !== answered(400);
    return postJson(secrets.url, ownerEmail, JSON.stringify(slackBody(alert, withPictures)));
  }
  const body = JSON.stringify(webhookBody(alert));
  const sentAt = new Date();
  return postJson(secrets.url, ownerEmail, body, {
    "webhook-id": delivery.id,
    "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
    "webhook-signature": new Webhook(secrets.secret).sign(delivery.id, sentAt, body),
  });
}
