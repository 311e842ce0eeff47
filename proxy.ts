import { type NextRequest, NextResponse } from "next/server";
import { problemAsPage } from "@/app/problem-page";
import { asServiceError, type ServiceError } from "@/lib/service/errors";
import { pageStatus } from "@/lib/service/http/page-status";
import { problemResponse } from "@/lib/service/http/responses";
import { newId } from "@/lib/service/ids";
import { unknownRouteRefusal } from "@/lib/service/openapi/operations";
import { crossSiteRefusal } from "@/lib/service/security/cross-site";
import { contentSecurityPolicy, securityHeaders } from "@/lib/service/security/headers";
import { settings } from "@/lib/service/settings";

const OPENING_A_PAGE = { failure: "We cannot show this page", back: { label: "Go to the home page", path: "/" } };

async function answer(request: NextRequest, policy: Record<string, string>): Promise<Response> {
  const refuse = (refusal: ServiceError): Promise<Response> =>
    problemAsPage(request, problemResponse(refusal), OPENING_A_PAGE);
  const refusal =
    crossSiteRefusal(request, settings().APP_URL) ?? unknownRouteRefusal(request.method, request.nextUrl.pathname);
  if (refusal) return refuse(refusal);
  const status = await pageStatus(request).catch((error) => asServiceError(error) ?? 200);
  if (typeof status !== "number") return refuse(status);
  // Next.js takes the nonce for its scripts from the request's copy of the policy.
  const headers = new Headers({ ...Object.fromEntries(request.headers), ...policy });
  return NextResponse.next({ status, request: { headers } });
}

export async function proxy(request: NextRequest): Promise<Response> {
  const policy = { "content-security-policy": contentSecurityPolicy(newId(), settings()) };
  const response = await answer(request, policy);
  for (const [name, value] of Object.entries({ ...policy, ...securityHeaders(settings()) })) {
    response.headers.set(name, value);
  }
  return response;
}

export const config = { matcher: "/((?!_next/static/).*)" };
