import { route } from "@/lib/service/http/route";
import { stopMailByToken } from "@/lib/service/mail/stop";

/** RFC 8058: a mail program's own unsubscribe button. */
export const POST = route(async (request) => {
  await stopMailByToken(new URL(request.url).searchParams.get("token") ?? "");
  return new Response(null, { status: 204 });
});

/** Older mail programs open the address instead, and so do scanners, so this only leads to the button. */
export const GET = route(async (request) => {
  return new Response(null, { status: 303, headers: { location: `/mail/stop${new URL(request.url).search}` } });
});
