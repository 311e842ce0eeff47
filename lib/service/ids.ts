import { randomBytes } from "node:crypto";

/** 128 random bits: a report's address is all that keeps it from strangers. */
export function newId(): string {
  return randomBytes(16).toString("hex");
}
