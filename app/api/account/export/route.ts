import { exportAccount } from "@/lib/service/account/export";
import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";

export const GET = route(async (request) => {
  return new Response(await exportAccount(await identifyMember(request.headers)), {
    headers: {
      "content-type": "application/json",
      "content-disposition": 'attachment; filename="ai-store-shopper-account.json"',
    },
  });
});
