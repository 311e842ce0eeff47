export type RefusalCode =
  | "not_a_url"
  | "unsupported_scheme"
  | "credentials_in_url"
  | "url_too_long"
  | "private_address"
  | "opted_out"
  | "consent_required";

/** An address that will not be tested. Nothing was sent to it. */
export class RefusedTarget extends Error {
  override readonly name = "RefusedTarget";

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

/** Goes by name, because a bundler may load this module more than once. */
export function isRefusedTarget(error: unknown): error is RefusedTarget {
  return error instanceof Error && error.name === "RefusedTarget";
}
