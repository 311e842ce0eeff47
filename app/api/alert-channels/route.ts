import { addChannel, listChannels } from "@/lib/service/alerts/channels";
import { channelRequestSchema } from "@/lib/service/alerts/schemas";
import { readJson } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";

export const GET = route(async (request) => {
  return Response.json({ channels: await listChannels(await identifyMember(request.headers)) });
});

export const POST = route(async (request) => {
  const member = await identifyMember(request.headers);
  return Response.json(await addChannel(member, await readJson(request, channelRequestSchema)), { status: 201 });
});
