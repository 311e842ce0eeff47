import { APICallError, RetryError } from "ai";
import type { ModelSettings } from "./settings";

/** A model could not be used. That is our failure, never the store's. */
export class ModelFailure extends Error {}

/** The model replied in words, or used up its reply thinking. That decides nothing either way. */
export class ToolNotCalled extends ModelFailure {
  constructor(model: ModelSettings) {
    super(`The model ${model.label} gave no reading, so this stays undecided.`);
  }
}

export function malformedReply(model: ModelSettings): ModelFailure {
  return new ModelFailure(`The model ${model.label} sent a reply that we could not read.`);
}

export function callErrorIn(error: unknown): APICallError | null {
  const last = RetryError.isInstance(error) ? error.lastError : error;
  return APICallError.isInstance(last) ? last : null;
}

/** The message reaches a report, so it holds nothing that the provider wrote: that can repeat a key. */
export function modelFailure(model: ModelSettings, error: unknown): ModelFailure {
  const failed = callErrorIn(error);
  const status = failed?.statusCode;
  if (failed && status === undefined) return new ModelFailure(`The model ${model.label} could not be reached.`);
  if (status === undefined || status < 400) return malformedReply(model);
  return new ModelFailure(`The model ${model.label} answered with error ${status}.`);
}
