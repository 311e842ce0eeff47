import { type Errand, linkedRoute } from "@/app/problem-page";
import { findInvoiceUrl } from "@/lib/service/orders/find";
import { identifyMember } from "@/lib/service/viewers/identify";

function errand({ id }: { id: string }): Errand {
  const path = `/order/${encodeURIComponent(id)}`;
  return { failure: "We could not open the invoice", back: { label: "Back to the order", path } };
}

export const GET = linkedRoute(errand, async (request, { id }) => {
  const member = await identifyMember(request.headers);
  return Response.redirect(await findInvoiceUrl(member, id), 303);
});
