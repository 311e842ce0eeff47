"use server";

import { redirect } from "next/navigation";
import { answerMember } from "@/app/forms";
import type { FormResult } from "@/components/forms/form-result";
import { openPortal, subscribe } from "@/lib/service/subscription/buy";

export async function subscribeAction(): Promise<FormResult> {
  return answerMember(async (member) => redirect(await subscribe(member)));
}

export async function openPortalAction(): Promise<FormResult> {
  return answerMember(async (member) => redirect(await openPortal(member)));
}
