import { route } from "@/lib/service/http/route";
import { handleAuthRequest } from "@/lib/service/sign-in/handle";

export const GET = route<{ nextauth: string[] }>((request, { nextauth }) => handleAuthRequest(request, nextauth));
export const POST = GET;
