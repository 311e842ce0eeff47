import type { Answer } from "@/lib/extract/answer";
import type { ReadBlob } from "@/lib/run/blobs";
import type { Exchange } from "@/lib/run/exchange";

export interface SavedAnswer extends Answer {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
}

/** Null when there was no response, or when its body is no longer among the blobs. */
export function savedAnswer({ response }: Exchange, readBlob: ReadBlob): SavedAnswer | null {
  if (!response) return null;
  const body = response.body === null ? new Uint8Array() : readBlob(response.body);
  return body && { status: response.status, headers: response.headers, body };
}

export const BODY_MISSING = "The saved copy of the answer is missing.";
