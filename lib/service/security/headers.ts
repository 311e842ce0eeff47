import type { Settings } from "@/lib/service/settings/parse";

type Relevant = Pick<Settings, "APP_URL" | "STRIPE_API_URL">;

/** Only scripts that carry this response's nonce run, and what they load. */
export function contentSecurityPolicy(nonce: string, { STRIPE_API_URL }: Relevant): string {
  // React needs `eval` to show server errors while developing.
  const whileDeveloping = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${whileDeveloping}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    // Browsers apply this to the redirect that follows the order form, too.
    `form-action 'self' https://checkout.stripe.com https://billing.stripe.com ${STRIPE_API_URL ?? ""}`.trim(),
  ].join("; ");
}

export function securityHeaders({ APP_URL }: Relevant): Record<string, string> {
  return {
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    // A report's address is its key, so it never goes to another site.
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=()",
    ...(APP_URL.startsWith("https:") && { "strict-transport-security": "max-age=63072000" }),
  };
}
