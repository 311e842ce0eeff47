"use server";

import { redirect } from "next/navigation";
import { answerMember, textOf } from "@/app/forms";
import type { FormResult } from "@/components/forms/form-result";
import { decideDispute } from "@/lib/service/disputes/decide";
import { ServiceError } from "@/lib/service/errors";
import { markRepaid, retryRefund } from "@/lib/service/refunds/resolve";
import type { Done } from "./confirmation";

/** What was dealt with leaves the queue, and its form with it, so the page itself confirms it. */
function confirm(done: Done): never {
  redirect(`/operator?done=${done}`);
}

export async function decide(_: FormResult | null, form: FormData): Promise<FormResult> {
  const decision = { decision: form.get("decision"), text: textOf(form.get("text")), passed: form.getAll("passed") };
  return answerMember(async (member) => {
    await decideDispute(member, textOf(form.get("id")), decision);
    confirm("decided");
  }, decision.text);
}

export async function refundAgain(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => {
    await retryRefund(member, textOf(form.get("id")));
    confirm("refunded");
  });
}

export async function recordRepaid(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => {
    if (!form.has("confirmed")) throw new ServiceError(400, "not_confirmed", "Confirm that you have paid the buyer.");
    await markRepaid(member, textOf(form.get("id")));
    confirm("repaid");
  });
}
