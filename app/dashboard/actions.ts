"use server";

import { redirect } from "next/navigation";
import { answerMember, textOf } from "@/app/forms";
import type { FormResult } from "@/components/forms/form-result";
import { deleteAccount } from "@/lib/service/account/delete";
import { createKey, revokeKey } from "@/lib/service/api-keys";
import { setMailStopped } from "@/lib/service/mail/stop";

export async function createKeyAction(_: FormResult | null, form: FormData): Promise<FormResult> {
  const name = textOf(form.get("name"));
  return answerMember(async (member) => {
    const secret = { label: "Your new API key", value: await createKey(member, name) };
    return { message: "Copy the key now. We cannot show it again.", secret };
  }, name);
}

export async function revokeKeyAction(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember((member) => revokeKey(member, textOf(form.get("key"))));
}

export async function setMailAction(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerMember((member) => setMailStopped(member.email, form.get("stopped") === "yes"));
}

export async function deleteAccountAction(_: FormResult | null, form: FormData): Promise<FormResult> {
  const email = textOf(form.get("email"));
  return answerMember(async (member) => {
    await deleteAccount(member, email);
    redirect("/sign-in?deleted=yes");
  }, email);
}
