"use server";

import { answerMember, textOf } from "@/app/forms";
import type { FormResult } from "@/components/forms/form-result";
import { revokeShare, shareRun } from "@/lib/service/reports/share";

export async function shareAction(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => {
    const runId = textOf(form.get("run"));
    if (form.get("shared") === "yes") await shareRun(member, runId);
    else await revokeShare(member, runId);
  });
}
