"use server";

import { redirect } from "next/navigation";
import { answerForm, answerMember, textOf } from "@/app/forms";
import { currentViewer } from "@/app/viewer";
import type { FormResult } from "@/components/forms/form-result";
import { openDispute } from "@/lib/service/disputes/open";
import { disputeRequestSchema } from "@/lib/service/disputes/schemas";
import { parseInput } from "@/lib/service/errors";
import { requestRetest } from "@/lib/service/retests/request";

export async function retest(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerForm(async () => {
    const run = await requestRetest(await currentViewer(), {
      runId: textOf(form.get("runId")),
      share: textOf(form.get("share")),
      scanOnly: form.get("kind") === "scan",
    });
    redirect(`/report/${run.id}`);
  });
}

export async function dispute(_: FormResult | null, form: FormData): Promise<FormResult> {
  const note = textOf(form.get("note"));
  return answerMember(async (member) => {
    const request = parseInput(disputeRequestSchema, { checks: form.getAll("checks"), note });
    await openDispute(member, textOf(form.get("runId")), request);
  }, note);
}
