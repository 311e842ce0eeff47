"use server";

import { answerMember, textOf } from "@/app/forms";
import type { FormResult } from "@/components/forms/form-result";
import { decideDispute } from "@/lib/service/disputes/decide";
import { markRepaid, retryRefund } from "@/lib/service/refunds/resolve";

export async function decide(_: FormResult | null, form: FormData): Promise<FormResult> {
  const decision = { decision: form.get("decision"), text: textOf(form.get("text")), passed: form.getAll("passed") };
  return answerMember((member) => decideDispute(member, textOf(form.get("id")), decision), decision.text);
}

export async function refundAgain(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember((member) => retryRefund(member, textOf(form.get("id"))));
}

export async function recordRepaid(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember((member) => markRepaid(member, textOf(form.get("id"))));
}
