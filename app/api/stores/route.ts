import { readJson } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { listStores, showStore } from "@/lib/service/stores/list";
import { addStore } from "@/lib/service/stores/manage";
import { addStoreSchema } from "@/lib/service/stores/schemas";
import { identifyMember } from "@/lib/service/viewers/identify";

export const GET = route(async (request) => {
  return Response.json({ stores: await listStores(await identifyMember(request.headers)) });
});

export const POST = route(async (request) => {
  const member = await identifyMember(request.headers);
  const { store, created } = await addStore(member, (await readJson(request, addStoreSchema)).url);
  return Response.json(await showStore(member, store.id), { status: created ? 201 : 200 });
});
