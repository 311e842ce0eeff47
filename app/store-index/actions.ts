"use server";

import { answerMember, textOf } from "@/app/forms";
import type { FormResult } from "@/components/forms/form-result";
import { counted } from "@/lib/report/wording";
import { setListed } from "@/lib/service/store-index/listing";
import { startRound } from "@/lib/service/store-index/rounds";

export async function switchListing(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember((member) => setListed(member, textOf(form.get("store")), form.get("listed") === "yes"));
}

export async function startIndexRound(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => ({
    message: `Queued ${counted(await startRound(member, form.get("effort")), "audit")}.`,
  }));
}
