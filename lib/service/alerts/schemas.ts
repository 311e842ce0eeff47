import { z } from "zod";
import { timestampSchema } from "@/lib/run/vocabulary";
import { alertMessageSchema } from "./message";

/** Stands for the account's mailbox where a channel's id is asked for. */
export const MAILBOX = "mail";

const kindSchema = z.enum(["webhook", "slack"], 'The kind is "webhook" or "slack".');

export const channelRequestSchema = z.object({
  kind: kindSchema.describe("Signed as Standard Webhooks, or in the format of Slack's incoming webhooks."),
  url: z.string("Give the receiver's address as text.").trim().max(2000, "This address is too long."),
});
export type ChannelRequest = z.infer<typeof channelRequestSchema>;

const channelSchema = z.object({
  id: z.string(),
  kind: kindSchema,
  host: z.string().describe("The rest of the address is never returned."),
  created_at: timestampSchema,
});
export type ChannelView = z.infer<typeof channelSchema>;

export const newChannelSchema = channelSchema.extend({
  secret: z.string().nullable().describe("What a webhook is signed with. Shown this once."),
});
export type NewChannel = z.infer<typeof newChannelSchema>;

export const channelListSchema = z.object({ channels: z.array(channelSchema) });

export const deliverySchema = z.object({
  id: z.string().describe("The `webhook-id`, the same on every attempt."),
  type: alertMessageSchema.shape.type,
  title: z.string(),
  url: z.string(),
  kind: z.enum([MAILBOX, ...kindSchema.options]),
  to: z.string(),
  state: z.enum(["pending", "delivered", "failed"]),
  attempts: z.number(),
  result: z.string().nullable().describe("How the last attempt went."),
  created_at: timestampSchema,
  next_attempt_at: timestampSchema.nullable(),
});
export type DeliveryView = z.infer<typeof deliverySchema>;

export const deliveryListSchema = z.object({ deliveries: z.array(deliverySchema) });
