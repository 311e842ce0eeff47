import { requestedRun } from "@/lib/service/http/authorize";
import { route } from "@/lib/service/http/route";
import { readScreenshot } from "@/lib/service/storage/run-blobs";

export const GET = route<{ id: string; name: string }>(async (request, { id, name }) => {
  const { bytes, mediaType } = await readScreenshot(await requestedRun(request, id), name);
  // Streamed, as Vercel caps any other response at 4.5 MB; kept briefly, as a share link can be revoked.
  return new Response(new Blob([Buffer.from(bytes)]).stream(), {
    headers: { "content-type": mediaType, "cache-control": "private, max-age=300" },
  });
});
