import type { z } from "zod";
import { isRefusedTarget, type RefusalCode } from "@/lib/consent/refused-target";
import { isDatabaseOutage } from "@/lib/service/database/outage";
import { log } from "@/lib/service/log";

interface ErrorDetails {
  /** Further members of the problem document, such as `checkout_url`. */
  extensions?: Record<string, unknown>;
  retryAfterSeconds?: number;
  headers?: Record<string, string>;
}

/** A refusal that the caller can act on. Its message is written for them. */
export class ServiceError extends Error {
  override readonly name = "ServiceError";

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

/** By name, as Next.js can hold several copies of the class. */
export function isServiceError(error: unknown): error is ServiceError {
  return error instanceof Error && error.name === "ServiceError";
}

export function databaseUnavailable(err: unknown): ServiceError {
  log.error({ err }, "The database is unavailable");
  const message = "Our database is down or too busy just now. Nothing of yours is lost. Try again in a minute.";
  return new ServiceError(503, "database_unavailable", message, { retryAfterSeconds: 30 });
}

const FORBIDDEN_TARGETS: RefusalCode[] = ["opted_out", "consent_required"];

/** Null for an error that is our own fault, whose message is not for users. */
export function asServiceError(error: unknown): ServiceError | null {
  if (isServiceError(error)) return error;
  if (isDatabaseOutage(error)) return databaseUnavailable(error);
  if (!isRefusedTarget(error)) return null;
  return new ServiceError(FORBIDDEN_TARGETS.includes(error.code) ? 403 : 400, error.code, error.message);
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const errors = parsed.error.issues.map((issue) => ({ field: issue.path.join("."), detail: issue.message }));
  const message = errors.map(({ field, detail }) => (field ? `${field}: ${detail}` : detail)).join("; ");
  throw new ServiceError(400, "invalid_request", message, { extensions: { errors } });
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}
