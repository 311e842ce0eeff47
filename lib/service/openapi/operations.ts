import { ServiceError } from "@/lib/service/errors";
import type { Operation } from "./operation";
import { RUN_OPERATIONS } from "./run-operations";
import { ACCOUNT_OPERATIONS, SERVICE_OPERATIONS } from "./service-operations";
import { STORE_OPERATIONS } from "./store-operations";
import { ALERT_OPERATIONS, SUBSCRIPTION_OPERATIONS, WATCH_OPERATIONS } from "./watch-operations";

export const OPERATIONS_BY_TAG: Record<string, Operation[]> = {
  Runs: RUN_OPERATIONS,
  Stores: STORE_OPERATIONS,
  Watches: WATCH_OPERATIONS,
  Alerts: ALERT_OPERATIONS,
  Subscription: SUBSCRIPTION_OPERATIONS,
  Account: ACCOUNT_OPERATIONS,
  Service: SERVICE_OPERATIONS,
};

const ROUTES = Object.values(OPERATIONS_BY_TAG)
  .flat()
  .map(({ route }) => {
    const [method = "", path = ""] = route.split(" ");
    const pattern = path
      .replaceAll(".", "\\.")
      .replace("{nextauth}", ".+")
      .replace(/\{\w+\}/g, "[^/]+");
    return { method, pattern: new RegExp(`^${pattern}$`) };
  });

/** Null for a request that a route takes. Next.js would answer the others with a web page, or with nothing. */
export function unknownRouteRefusal(method: string, path: string): ServiceError | null {
  if (!path.startsWith("/api/")) return null;
  const methods = ROUTES.filter(({ pattern }) => pattern.test(path)).map((route) => route.method);
  if (methods.length === 0) {
    return new ServiceError(404, "route_not_found", "There is no such route. /api/openapi.json lists them all.");
  }
  if (method === "OPTIONS" || methods.includes(method === "HEAD" ? "GET" : method)) return null;
  return new ServiceError(405, "method_not_allowed", `This route takes ${methods.join(" or ")}, not ${method}.`, {
    headers: { allow: methods.join(", ") },
  });
}
