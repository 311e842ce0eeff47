import type { Audit } from "../deep/audit";
import type { Caller } from "./client";

/** A deep audit calls on as its walk's trial left off. */
export function callerOf({ session, options, walk: { routes } }: Audit): Caller {
  const resumeAt = routes?.ucp?.resume_at;
  return { session, options, country: routes?.goods?.country ?? null, resumeAt: resumeAt ? Date.parse(resumeAt) : 0 };
}
