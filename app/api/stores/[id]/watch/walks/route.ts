import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";
import { walkNow } from "@/lib/service/watches/walk-now";

export const POST = route<{ id: string }>(async (request, { id }) => {
  return Response.json({ run_ids: await walkNow(await identifyMember(request.headers), id) }, { status: 202 });
});
