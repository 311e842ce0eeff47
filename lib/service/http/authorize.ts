import type { Run } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { requireVisibleRun } from "@/lib/service/reports/access";
import { sameSecret } from "@/lib/service/security/secrets";
import { settings } from "@/lib/service/settings";
import { identifyViewer } from "@/lib/service/viewers/identify";

/** The run that a request names, if its cookie, API key or `?share=` token may see it; otherwise a 404. */
export async function requestedRun(request: Request, runId: string): Promise<Run> {
  const shareToken = new URL(request.url).searchParams.get("share");
  return (await requireVisibleRun(runId, await identifyViewer(request.headers), shareToken)).run;
}

/** For the routes that only the deployment itself may call. With no `CRON_SECRET`, nobody may. */
export function requireCronSecret(request: Request): void {
  const { CRON_SECRET } = settings();
  if (CRON_SECRET && sameSecret(request.headers.get("authorization") ?? "", `Bearer ${CRON_SECRET}`)) return;
  throw new ServiceError(401, "cron_secret_required", "This route needs CRON_SECRET as a bearer token.", {
    headers: { "www-authenticate": "Bearer" },
  });
}
