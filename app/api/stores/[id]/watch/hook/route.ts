import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";
import { createHook } from "@/lib/service/watches/walk-now";

export const POST = route<{ id: string }>(async (request, { id }) => {
  return Response.json({ url: await createHook(await identifyMember(request.headers), id) }, { status: 201 });
});
