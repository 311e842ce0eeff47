import { readQuery } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { tokenQuerySchema } from "@/lib/service/watches/schemas";
import { callHook } from "@/lib/service/watches/walk-now";

export const POST = route(async (request) => {
  return Response.json({ run_ids: await callHook(readQuery(request, tokenQuerySchema).token) }, { status: 202 });
});
