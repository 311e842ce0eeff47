import { route } from "@/lib/service/http/route";
import { openApiDocument } from "@/lib/service/openapi/document";
import { settings } from "@/lib/service/settings";

export const GET = route(async () => {
  return Response.json(openApiDocument(settings().APP_URL), { headers: { "access-control-allow-origin": "*" } });
});
