"use server";

import { redirect } from "next/navigation";
import { answerForm } from "@/app/forms";
import { currentViewer } from "@/app/viewer";
import type { FormResult } from "@/components/forms/form-result";
import { parseInput } from "@/lib/service/errors";
import { placeOrder } from "@/lib/service/orders/place";
import { auditRequestSchema } from "@/lib/service/orders/schemas";

export async function orderAudit(_: FormResult | null, form: FormData): Promise<FormResult> {
  return answerForm(async () => {
    const placed = await placeOrder(await currentViewer(), parseInput(auditRequestSchema, Object.fromEntries(form)));
    redirect("run" in placed ? `/report/${placed.run.id}` : placed.checkoutUrl);
  });
}
