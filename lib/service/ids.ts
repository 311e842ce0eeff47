import { randomBytes } from "node:crypto";

/** 128 random bits: a report's address is all that keeps it from strangers. */
export function newId(): string {
  return randomBytes(16).toString("hex");
}

/** Anything else names no row, and might hold a NUL, which PostgreSQL refuses. */
export function isId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}
