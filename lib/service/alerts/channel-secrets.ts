import { z } from "zod";
import type { AlertChannel } from "@/lib/service/database/generated/client";
import { seal, unseal } from "@/lib/service/security/secrets";

const secretsSchema = z.object({ url: z.string(), secret: z.string() });
type ChannelSecrets = z.infer<typeof secretsSchema>;

const purposeOf = (channelId: string): string => `alert-channel:${channelId}`;

export function sealChannel(channelId: string, secrets: ChannelSecrets): string {
  return seal(JSON.stringify(secrets), purposeOf(channelId));
}

/** Null once `AUTH_SECRET` has changed. */
export function openChannel({ id, sealed }: AlertChannel): ChannelSecrets | null {
  const text = unseal(sealed, purposeOf(id));
  return text === null ? null : secretsSchema.parse(JSON.parse(text));
}
