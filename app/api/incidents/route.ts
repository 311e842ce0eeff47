import { readQuery } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";
import { listIncidents } from "@/lib/service/watches/list-incidents";
import { incidentQuerySchema } from "@/lib/service/watches/schemas";

export const GET = route(async (request) => {
  const member = await identifyMember(request.headers);
  return Response.json({ incidents: await listIncidents(member, readQuery(request, incidentQuerySchema).store) });
});
