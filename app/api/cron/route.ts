import { requireCronSecret } from "@/lib/service/http/authorize";
import { route } from "@/lib/service/http/route";
import { sweepAndWake } from "@/lib/service/worker/function";

export const maxDuration = 300;

export const GET = route(async (request) => {
  requireCronSecret(request);
  await sweepAndWake();
  return new Response(null, { status: 204 });
});
