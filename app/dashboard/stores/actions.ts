"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { z } from "zod";
import { answerMember, textOf } from "@/app/forms";
import { storePath } from "@/components/account/paths";
import type { FormResult } from "@/components/forms/form-result";
import { parseHeaderLines } from "@/lib/consent/header-lines";
import { confirmClaimLink, mailClaimLink } from "@/lib/service/claims/by-mail";
import { verifyClaim } from "@/lib/service/claims/verify";
import { optIn, optOut } from "@/lib/service/consent/opt-outs";
import { parseInput, ServiceError } from "@/lib/service/errors";
import { clientAddress } from "@/lib/service/http/client-address";
import { scanOwnedStore } from "@/lib/service/retests/rescan";
import { addStore, removeStore } from "@/lib/service/stores/manage";
import { removeWayIn, saveWayIn } from "@/lib/service/stores/way-in";
import { setWeeklyScan } from "@/lib/service/weekly/manage";

type Previous = FormResult | null;

const storeIn = (form: FormData): string => textOf(form.get("store"));

function showProved(storeId: string): never {
  redirect(`${storePath(storeId)}?proved=yes`);
}

export async function addStoreAction(_: Previous, form: FormData): Promise<FormResult> {
  const url = textOf(form.get("url"));
  return answerMember(async (member) => redirect(storePath((await addStore(member, url)).store.id)), url);
}

export async function checkProofAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => {
    await verifyClaim(member, storeIn(form), parseInput(z.enum(["dns", "file", "meta"]), form.get("method")));
    showProved(storeIn(form));
  });
}

export async function mailProofAction(_: Previous, form: FormData): Promise<FormResult> {
  const typed = textOf(form.get("address"));
  return answerMember(async (member) => {
    const address = await mailClaimLink(member, storeIn(form), typed);
    return { message: `We sent a link to ${address}. Open it while you are signed in here.`, typed };
  }, typed);
}

export async function confirmProofAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => showProved(await confirmClaimLink(member, textOf(form.get("token")))));
}

export async function scanNowAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => {
    const run = await scanOwnedStore(member, storeIn(form), clientAddress(await headers()));
    redirect(`/report/${run.id}`);
  });
}

export async function saveWayInAction(_: Previous, form: FormData): Promise<FormResult> {
  const [storefront, username, password, name, value] = ["storefront", "username", "password", "header", "value"].map(
    (field) => textOf(form.get(field)),
  );
  return answerMember(async (member) => {
    const headers = parseHeaderLines(textOf(form.get("headers")) ?? "");
    if (!headers)
      throw new ServiceError(400, "invalid_request", 'Write each header on a line of its own, as "Name: value".');
    await saveWayIn(member, storeIn(form), {
      storefrontPassword: storefront || undefined,
      acpToken: textOf(form.get("acp"))?.trim() || undefined,
      basic: username || password ? { username, password } : undefined,
      header: name || value ? { name: name?.trim(), value: value?.trim() } : undefined,
      headers,
    });
    return { message: "Saved. Your next scan or audit will use it." };
  });
}

export async function removeWayInAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember((member) => removeWayIn(member, storeIn(form)));
}

export async function optOutAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember((member) => (form.get("out") === "yes" ? optOut : optIn)(member, storeIn(form)));
}

export async function switchWeeklyScan(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember((member) => setWeeklyScan(member, textOf(form.get("url")), form.get("on") === "true"));
}

export async function removeStoreAction(_: Previous, form: FormData): Promise<FormResult> {
  return answerMember(async (member) => {
    await removeStore(member, storeIn(form));
    redirect("/dashboard");
  });
}
