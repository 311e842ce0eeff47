import { type NextRequest, NextResponse } from "next/server";
import { problemResponse } from "@/lib/service/http/responses";
import { newId } from "@/lib/service/ids";
import { unknownRouteRefusal } from "@/lib/service/openapi/operations";
import { asksForMissingReport } from "@/lib/service/reports/page-status";
import { crossSiteRefusal } from "@/lib/service/security/cross-site";
import { contentSecurityPolicy, securityHeaders } from "@/lib/service/security/headers";
import { settings } from "@/lib/service/settings";

export async function proxy(request: NextRequest): Promise<Response> {
  const policy = { "content-security-policy": contentSecurityPolicy(newId(), settings()) };
  const refusal =
    crossSiteRefusal(request, settings().APP_URL) ?? unknownRouteRefusal(request.method, request.nextUrl.pathname);
  const status = (await asksForMissingReport(request)) ? 404 : 200;
  // Next.js takes the nonce for its scripts from the request's copy of the policy.
  const headers = new Headers({ ...Object.fromEntries(request.headers), ...policy });
  const response = refusal ? problemResponse(refusal) : NextResponse.next({ status, request: { headers } });
  for (const [name, value] of Object.entries({ ...policy, ...securityHeaders(settings()) })) {
    response.headers.set(name, value);
  }
  return response;
}

export const config = { matcher: "/((?!_next/static/).*)" };
