import { asServiceError, ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import { log } from "@/lib/service/log";
import { problemResponse } from "./responses";

type Handler<Params> = (request: Request, params: Params) => Promise<Response>;
type RouteHandler<Params> = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;

function reportFault(err: unknown, request: Request): ServiceError {
  const reference = newId().slice(0, 12);
  log.error({ err, reference, method: request.method, path: new URL(request.url).pathname }, "A request failed");
  const message = `Something failed on our side. Try again; if it lasts, quote the reference ${reference}.`;
  return new ServiceError(500, "internal_error", message);
}

/** Turns whatever a handler throws into a problem document, and keeps answers out of caches unless it says otherwise. */
export function route<Params = object>(handler: Handler<Params>): RouteHandler<Params> {
  return async (request, context) => {
    let response: Response;
    try {
      response = await handler(request, await context?.params);
    } catch (error) {
      response = problemResponse(asServiceError(error) ?? reportFault(error, request));
    }
    if (response.headers.has("cache-control")) return response;
    const uncached = new Response(response.body, response);
    uncached.headers.set("cache-control", "no-store");
    return uncached;
  };
}
