"use server";

import { answerForm, textOf } from "@/app/forms";
import type { FormResult } from "@/components/forms/form-result";
import { stopMailByToken } from "@/lib/service/mail/stop";

export async function stopMailAction(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerForm(async () => {
    await stopMailByToken(textOf(form.get("token")));
    return { message: "Done. We will not write again, unless you ask for a sign-in link." };
  });
}
