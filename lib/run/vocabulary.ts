import { z } from "zod";

export const timestampSchema = z.iso.datetime();

export const engineSchema = z.enum(["scan", "walk", "deep"]);
export type Engine = z.infer<typeof engineSchema>;

export const consentRecordSchema = z.object({
  kind: z.enum(["public-scan", "verified-claim", "own-store"]),
  evidence: z.string(),
});
export type ConsentRecord = z.infer<typeof consentRecordSchema>;

export const wayInKindSchema = z.enum(["basic-auth", "storefront-password", "secret-header"]);
export type WayInKind = z.infer<typeof wayInKindSchema>;

export const incompleteReasonSchema = z.enum([
  "aborted_offsite",
  "environment_unreachable",
  "runtime_error",
  "no_section_was_testable",
  "consent_withdrawn",
]);
export type IncompleteReason = z.infer<typeof incompleteReasonSchema>;

export const stepNameSchema = z.enum(["find", "read", "cart", "checkout-entry"]);
export type StepName = z.infer<typeof stepNameSchema>;

export const stoppedBySchema = z.enum(["none", "bot_wall", "cloudflare_challenge", "login_wall", "js_error"]);
export type StoppedBy = z.infer<typeof stoppedBySchema>;

/** In CSS pixels, from the top left of the picture that it belongs to. */
export const boxSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
export type Box = z.infer<typeof boxSchema>;

export const progressEventSchema = z.object({
  /** A short stable name, such as `robots`, `find` or `cart`. */
  step: z.string(),
  /** One line for a shop owner. It may quote the store. */
  message: z.string(),
  at: timestampSchema,
});
export type ProgressEvent = z.infer<typeof progressEventSchema>;
