import { STATUS_CODES } from "node:http";
import { z } from "zod";
import type { Run } from "@/lib/service/database/generated/client";
import type { ServiceError } from "@/lib/service/errors";
import { reportUrl } from "@/lib/service/runs/read";

/** RFC 9457. `code` is the stable name for programs; `detail` names the cause for people. */
export const problemSchema = z.looseObject({
  type: z.string(),
  title: z.string(),
  status: z.number().int(),
  code: z.string(),
  detail: z.string(),
});

export function problemResponse({ status, code, message, details }: ServiceError): Response {
  const headers = new Headers({ ...details.headers, "content-type": "application/problem+json" });
  if (details.retryAfterSeconds !== undefined) headers.set("retry-after", String(details.retryAfterSeconds));
  const problem = { type: "about:blank", title: STATUS_CODES[status], status, code, detail: message };
  return new Response(JSON.stringify({ ...problem, ...details.extensions }), { status, headers });
}

/** The answer of every route that starts a run. */
export function acceptedResponse({ id }: Pick<Run, "id">): Response {
  return Response.json({ id, report_url: reportUrl(id) }, { status: 202, headers: { location: `/api/runs/${id}` } });
}
