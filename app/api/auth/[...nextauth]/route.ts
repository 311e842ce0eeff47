import { type Errand, linkedRoute } from "@/app/problem-page";
import { signInPath } from "@/components/account/paths";
import { handleAuthRequest } from "@/lib/service/sign-in/handle";

function errand(): Errand {
  return { failure: "That did not work", back: { label: "Back to signing in", path: signInPath() } };
}

export const GET = linkedRoute<{ nextauth: string[] }>(errand, (request, { nextauth }) =>
  handleAuthRequest(request, nextauth),
);
export const POST = GET;
