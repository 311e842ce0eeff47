import { readBody } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { receiveWebhook, WEBHOOK_LIMIT_BYTES } from "@/lib/service/stripe/receive-webhook";

export const POST = route(async (request) => {
  await receiveWebhook(await readBody(request, WEBHOOK_LIMIT_BYTES), request.headers.get("stripe-signature"));
  return Response.json({ received: true });
});
