import type { Run } from "@/lib/service/database/generated/client";
import { reportUrl } from "@/lib/service/runs/read";

/** The answer of every route that starts a run. */
export function acceptedResponse({ id }: Pick<Run, "id">): Response {
  return Response.json({ id, report_url: reportUrl(id) }, { status: 202, headers: { location: `/api/runs/${id}` } });
}
