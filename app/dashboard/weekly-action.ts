"use server";

import { answerMember, textOf } from "@/app/forms";
import type { FormResult } from "@/components/account/form-result";
import { setWeeklyScan } from "@/lib/service/weekly/set";

export async function switchWeeklyScan(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember((member) => setWeeklyScan(member, textOf(form.get("url")), form.get("on") === "true"));
}
