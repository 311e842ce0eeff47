"use server";

import { answerMember, textOf } from "@/app/forms";
import type { FormResult } from "@/components/forms/form-result";
import { addChannel, removeChannel, sendTest } from "@/lib/service/alerts/channels";
import { channelRequestSchema } from "@/lib/service/alerts/schemas";
import { parseInput } from "@/lib/service/errors";

export async function addChannelAction(_: FormResult | null, form: FormData): Promise<FormResult> {
  const url = textOf(form.get("url"));
  return answerMember(async (member) => {
    const { secret } = await addChannel(member, parseInput(channelRequestSchema, { kind: form.get("kind"), url }));
    if (secret === null) return { message: "Added. Send it a test." };
    return {
      message: "Added. Copy the secret now: we cannot show it again.",
      secret: { label: "Signing secret", value: secret },
    };
  }, url);
}

export async function removeChannelAction(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember((member) => removeChannel(member, textOf(form.get("channel"))));
}

export async function sendTestAction(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => {
    const { state, result } = await sendTest(member, textOf(form.get("channel")));
    if (state === "pending") return { message: "It is on its way. Its result will be listed below." };
    const ok = state === "delivered";
    return { ok, message: `${ok ? "Sent." : "It did not arrive."} ${result ?? ""}` };
  });
}
