import { ServiceError } from "@/lib/service/errors";
import { readJson } from "@/lib/service/http/body";
import { acceptedResponse } from "@/lib/service/http/responses";
import { route } from "@/lib/service/http/route";
import { orderUrl } from "@/lib/service/orders/mails";
import { placeOrder } from "@/lib/service/orders/place";
import { auditRequestSchema } from "@/lib/service/orders/schemas";
import { identifyViewer } from "@/lib/service/viewers/identify";

export const POST = route(async (request) => {
  const viewer = await identifyViewer(request.headers);
  const placed = await placeOrder(viewer, await readJson(request, auditRequestSchema));
  if ("run" in placed) return acceptedResponse(placed.run);
  throw new ServiceError(402, "payment_required", "Pay at checkout_url, and the audit starts by itself.", {
    extensions: { checkout_url: placed.checkoutUrl, order_url: orderUrl(placed.orderId), warnings: placed.warnings },
  });
});
