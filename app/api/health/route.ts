import { queueFigures, requireHealth } from "@/lib/service/health";
import { requireCronSecret } from "@/lib/service/http/authorize";
import { route } from "@/lib/service/http/route";

/** Anyone may ask whether the service is up. A monitor that has `CRON_SECRET` can add `?figures` to watch the queue. */
export const GET = route(async (request) => {
  await requireHealth();
  if (!new URL(request.url).searchParams.has("figures")) return Response.json({ status: "ok" });
  requireCronSecret(request);
  return Response.json({ status: "ok", queue: await queueFigures() });
});
