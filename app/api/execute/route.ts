import { after } from "next/server";
import { z } from "zod";
import { requireCronSecret } from "@/lib/service/http/authorize";
import { readJson } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { LANES } from "@/lib/service/queue/boss";
import { executeInFunction } from "@/lib/service/worker/function";

/** Keep `FUNCTION_SECONDS` equal to this. */
export const maxDuration = 300;

export const POST = route(async (request) => {
  requireCronSecret(request);
  const { lane } = await readJson(request, z.object({ lane: z.enum(LANES) }));
  after(() => executeInFunction(lane));
  return new Response(null, { status: 202 });
});
