export function signInPath(next?: string): string {
  return next ? `/sign-in?${new URLSearchParams({ next })}` : "/sign-in";
}

/** Leads through sign-in, where needed, to the steps that claim a store. */
export function claimPath(url?: string): string {
  return `/dashboard/stores/new${url ? `?${new URLSearchParams({ url })}` : ""}`;
}

export function storePath(storeId: string): string {
  return `/dashboard/stores/${storeId}`;
}

export const ALERTS_PATH = "/dashboard/alerts";
export const SUBSCRIPTION_PATH = "/dashboard/subscription";

export function incidentPath(incidentId: string): string {
  return `/dashboard/incidents/${incidentId}`;
}
