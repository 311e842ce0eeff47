import { route } from "@/lib/service/http/route";
import { findInvoiceUrl } from "@/lib/service/orders/find";
import { identifyMember } from "@/lib/service/viewers/identify";

export const GET = route<{ id: string }>(async (request, { id }) => {
  const member = await identifyMember(request.headers);
  return Response.redirect(await findInvoiceUrl(member, id), 303);
});
