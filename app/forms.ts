import { refresh } from "next/cache";
import type { FormResult } from "@/components/account/form-result";
import { asServiceError } from "@/lib/service/errors";
import { type Member, requireMember } from "@/lib/service/viewers/viewer";
import { currentViewer } from "./viewer";

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** A form's field or a query's parameter as text; empty when it is missing, repeated or a file. */
export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

type Outcome = Promise<Omit<FormResult, "ok">> | Promise<void>;

/** Runs a form's change, and turns a refusal into the form's message. `typed` is put back in its field then. */
export async function answerForm(change: () => Outcome, typed?: string): Promise<FormResult> {
  try {
    const outcome = await change();
    refresh();
    return { ok: true, ...(outcome ?? {}) };
  } catch (error) {
    const refusal = asServiceError(error);
    if (!refusal) throw error;
    const message = refusal.status === 401 ? "You are signed out. Sign in again to do this." : refusal.message;
    return { ok: false, message, typed };
  }
}

export async function answerMember(change: (member: Member) => Outcome, typed?: string): Promise<FormResult> {
  const viewer = await currentViewer();
  return answerForm(() => change(requireMember(viewer)), typed);
}
