import { botIdentity } from "@/lib/net/web-bot-auth";
import { ServiceError } from "@/lib/service/errors";
import { route } from "@/lib/service/http/route";
import { settings } from "@/lib/service/settings";

export const GET = route(async () => {
  const { SIGNING_KEY, APP_URL } = settings();
  if (!SIGNING_KEY) throw new ServiceError(404, "not_found", "This service does not sign its requests.");
  return (await botIdentity(SIGNING_KEY, APP_URL)).directory();
});
