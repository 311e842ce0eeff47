import { refresh } from "next/cache";
import { z } from "zod";
import type { FormResult } from "@/components/forms/form-result";
import { asServiceError, type ServiceError } from "@/lib/service/errors";
import { type Member, requireMember } from "@/lib/service/viewers/viewer";
import { currentViewer } from "./viewer";

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** A form's field or a query's parameter as text; empty when it is missing, repeated or a file. */
export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

// biome-ignore lint/suspicious/noConfusingVoidType: a change with nothing to say returns nothing
type Outcome = Promise<Partial<FormResult> | void>;

const fieldErrorsSchema = z.array(z.object({ detail: z.string() }));

/** A person has no API key, and never sees the names that fields are sent under. */
function inAFormsWords({ status, message, details }: ServiceError): string {
  if (status === 401) return "You are signed out. Sign in again to do this.";
  const errors = fieldErrorsSchema.safeParse(details.extensions?.errors).data;
  return errors?.map(({ detail }) => detail).join(" ") ?? message;
}

/** Runs a form's change, and turns a refusal into the form's message. `typed` is put back in its field then. */
export async function answerForm(change: () => Outcome, typed?: string): Promise<FormResult> {
  try {
    const outcome = await change();
    refresh();
    return { ok: true, ...(outcome ?? {}) };
  } catch (error) {
    const refusal = asServiceError(error);
    if (!refusal) throw error;
    // Asking may have found a claim gone, which the page around the form still shows as held.
    if (refusal.status === 403) refresh();
    return { ok: false, message: inAFormsWords(refusal), typed };
  }
}

export async function answerMember(change: (member: Member) => Outcome, typed?: string): Promise<FormResult> {
  return answerForm(async () => change(requireMember(await currentViewer())), typed);
}
