import { type Errand, linkedRoute } from "@/app/problem-page";
import { exportAccount } from "@/lib/service/account/export";
import { identifyMember } from "@/lib/service/viewers/identify";

function errand(): Errand {
  return { failure: "We could not export your data", back: { label: "Back to your dashboard", path: "/dashboard" } };
}

export const GET = linkedRoute(errand, async (request) => {
  return new Response(await exportAccount(await identifyMember(request.headers)), {
    headers: {
      "content-type": "application/json",
      "content-disposition": 'attachment; filename="ai-store-shopper-account.json"',
    },
  });
});
