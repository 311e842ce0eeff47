import { readAlertPicture } from "@/lib/service/alerts/pictures";
import { readQuery } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { tokenQuerySchema } from "@/lib/service/watches/schemas";

export const GET = route<{ id: string; name: string }>(async (request, { id, name }) => {
  const { bytes, mediaType } = await readAlertPicture(id, name, readQuery(request, tokenQuerySchema).token);
  return new Response(Buffer.from(bytes), { headers: { "content-type": mediaType } });
});
