import { settings } from "@/lib/service/settings";
import { SECOND } from "@/lib/service/time";
import type { Lane } from "./boss";

/** Starts one invocation of the route that executes runs. It answers before it begins; the cron sweep covers a lost call. */
export async function wakeFunction(lane: Lane): Promise<void> {
  const { RUN_HOST, APP_URL, CRON_SECRET } = settings();
  if (RUN_HOST !== "function") return;
  const response = await fetch(`${APP_URL}/api/execute`, {
    method: "POST",
    headers: { authorization: `Bearer ${CRON_SECRET}`, "content-type": "application/json" },
    body: JSON.stringify({ lane }),
    redirect: "error",
    signal: AbortSignal.timeout(10 * SECOND),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`${APP_URL}/api/execute answered ${response.status}.`);
}
