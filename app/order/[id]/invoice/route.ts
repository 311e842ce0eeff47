import { route } from "@/lib/service/http/route";
import { findInvoiceUrl } from "@/lib/service/orders/find";
import { identifyViewer } from "@/lib/service/viewers/identify";
import { requireMember } from "@/lib/service/viewers/viewer";

export const GET = route<{ id: string }>(async (request, { id }) => {
  const member = requireMember(await identifyViewer(request.headers));
  return Response.redirect(await findInvoiceUrl(member, id), 303);
});
