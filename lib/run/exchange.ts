import { z } from "zod";
import { blobNameSchema } from "./blobs";
import { timestampSchema } from "./vocabulary";

const failureSchema = z.object({
  kind: z.enum([
    // No connection at all.
    "dns",
    "refused",
    "tls",
    // The host was reached, and did not finish an answer.
    "reset",
    "timeout",
    "redirect_loop",
    "bad_response",
    // Our own limits and refusals, which are never the store's failure.
    "too_large",
    "unreadable_coding",
    "bad_url",
    "private_address",
    "out_of_scope",
    "robots_closed",
    "robots_unreachable",
    "request_cap",
    "page_hung",
  ]),
  /** Names the cause, for a shop owner. */
  message: z.string(),
});
export type Failure = z.infer<typeof failureSchema>;

/** Whether a protocol endpoint itself gave no usable answer, as opposed to our not asking it. */
export function isEndpointFailure({ kind }: Failure): boolean {
  return ["dns", "refused", "tls", "reset", "timeout", "bad_response"].includes(kind);
}

const responseSchema = z.object({
  status: z.number().int(),
  /** Names are lower case. Of a `set-cookie`, only the cookies' names are kept. */
  headers: z.record(z.string(), z.string()),
  /** Decompressed, not decoded. Null where only the headers were read. */
  body: blobNameSchema.nullable(),
  /** Reading stopped before the end, on purpose. */
  truncated: z.boolean(),
});
export type SavedResponse = z.infer<typeof responseSchema>;

/** One GET with its redirects. It has either a response or a failure. */
export const exchangeSchema = z.object({
  url: z.string(),
  /** The last address of the chain, also when it was refused unsent. */
  final_url: z.string(),
  at: timestampSchema,
  duration_ms: z.number(),
  /** 2 where a 5xx or a time-out was tried again after a pause; the last try is the one kept. */
  attempts: z.number().int(),
  response: responseSchema.nullable(),
  failure: failureSchema.nullable(),
});
export type Exchange = z.infer<typeof exchangeSchema>;
