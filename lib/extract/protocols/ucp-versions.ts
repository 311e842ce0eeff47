import { z } from "zod";
import type { UcpVersion } from "@/lib/run/protocol-evidence";

export const SHOPPING = "dev.ucp.shopping";

/** Carts, the catalog, signed totals and hosting rules all came with 2026-04-08. */
export function isSinceApril(version: string): boolean {
  return version >= "2026-04-08";
}

export function reverseDomain(version: UcpVersion): z.ZodString {
  const pattern =
    version === "2026-08-25"
      ? /^[a-z](?:[a-z0-9-]*[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9_-]*[a-z0-9_])?)+$/
      : /^[a-z][a-z0-9]*(?:\.[a-z][a-z0-9_]*)+$/;
  return z.string().regex(pattern, "expected a reverse-domain name");
}
