import { classifyHost } from "@/lib/consent/hosts";
import { ServiceError } from "@/lib/service/errors";
import { settings } from "@/lib/service/settings";
import { isCrossSiteChange } from "./cross-site";

/** Its token is its whole authority, and web mail may send it from the browser. */
const OPEN_TO_OTHER_SITES = "/api/mail/stop";

/** Why a request may not reach any page, route or action; null when it may. */
export function screenRequest({ method, headers, url }: Request): ServiceError | null {
  const { APP_URL, local } = settings();
  // A local app needs no sign-in for own stores, so a web page must not reach it by pointing its own name here.
  const hostname = URL.parse(`http://${headers.get("host")}`)?.hostname ?? "";
  if (local && classifyHost(hostname) !== "loopback") {
    const message = `This app answers at ${APP_URL}. To serve it under another name, set APP_URL.`;
    return new ServiceError(421, "wrong_host", message);
  }
  if (new URL(url).pathname !== OPEN_TO_OTHER_SITES && isCrossSiteChange(method, headers, APP_URL)) {
    return new ServiceError(403, "cross_site_request", "This request came from another site, so nothing was changed.");
  }
  return null;
}
