import type { Run } from "@/lib/service/database/generated/client";
import { requireVisibleRun } from "@/lib/service/reports/access";
import { identifyViewer } from "@/lib/service/viewers/identify";

/** The run that a request names, if its cookie, API key or `?share=` token may see it; otherwise a 404. */
export async function requestedRun(request: Request, runId: string): Promise<Run> {
  const shareToken = new URL(request.url).searchParams.get("share");
  return (await requireVisibleRun(runId, await identifyViewer(request.headers), shareToken)).run;
}
