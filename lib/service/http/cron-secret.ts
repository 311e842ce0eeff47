import { ServiceError } from "@/lib/service/errors";
import { sameSecret } from "@/lib/service/security/secrets";
import { settings } from "@/lib/service/settings";

/** For the routes that only the deployment itself may call. With no `CRON_SECRET`, nobody may. */
export function requireCronSecret(request: Request): void {
  const { CRON_SECRET } = settings();
  if (CRON_SECRET && sameSecret(request.headers.get("authorization") ?? "", `Bearer ${CRON_SECRET}`)) return;
  throw new ServiceError(401, "cron_secret_required", "This route needs CRON_SECRET as a bearer token.", {
    headers: { "www-authenticate": "Bearer" },
  });
}
