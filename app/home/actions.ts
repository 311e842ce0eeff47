"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { answerForm, textOf } from "@/app/forms";
import type { FormResult } from "@/components/forms/form-result";
import { clientAddress } from "@/lib/service/http/client-address";
import { startOwnStoreAudit } from "@/lib/service/runs/own-stores";
import { startScan } from "@/lib/service/runs/start-scan";

export async function scanStore(_: FormResult | null, form: FormData): Promise<FormResult> {
  const url = textOf(form.get("url"));
  return answerForm(async () => {
    const run = await startScan({ url, client: clientAddress(await headers()) });
    redirect(`/report/${run.id}`);
  }, url);
}

export async function walkOwnStore(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerForm(async () => {
    const run = await startOwnStoreAudit({
      url: textOf(form.get("url")),
      engine: "walk",
      options: { tryRoutes: true },
    });
    redirect(`/report/${run.id}`);
  });
}
