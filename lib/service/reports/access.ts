import { hasConsent, holdsClaim } from "@/lib/service/consent/grant";
import { db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { isId } from "@/lib/service/ids";
import { documentOf } from "@/lib/service/runs/read";
import { sameSecret } from "@/lib/service/security/secrets";
import { wayInFor } from "@/lib/service/stores/way-in";
import { userIdOf, type Viewer } from "@/lib/service/viewers/viewer";

export interface VisibleRun {
  run: Run;
  as: "owner" | "operator" | "shared" | "public";
}

/** Decides every view of a run: its page, progress, pictures and downloads. The gate is asked again each time. */
export async function findVisibleRun(runId: string, viewer: Viewer, share?: string | null): Promise<VisibleRun | null> {
  const run = isId(runId) ? await db().run.findUnique({ where: { id: runId } }) : null;
  const as = run && (await standingOf(run, viewer, share));
  return run && as ? { run, as } : null;
}

/** A run that is hidden is answered like one that does not exist. */
export async function requireVisibleRun(runId: string, viewer: Viewer, share?: string | null): Promise<VisibleRun> {
  const visible = await findVisibleRun(runId, viewer, share);
  if (visible) return visible;
  throw new ServiceError(404, "run_not_found", "There is no such run, or it is not open to you.");
}

/** An audit is its buyer's, and so is a scan that saw behind their lock. */
export async function isPrivate(run: Run): Promise<boolean> {
  if (run.userId === null) return false;
  if (run.engine !== "scan") return true;
  const document = documentOf(run);
  return document ? document.way_in.length > 0 : (await wayInFor(run.userId, run.url)) !== undefined;
}

async function standingOf(run: Run, viewer: Viewer, share?: string | null): Promise<VisibleRun["as"] | null> {
  const isTheirs = run.userId !== null && run.userId === userIdOf(viewer);
  if (await isPrivate(run)) {
    if (isTheirs) return "owner";
    if (viewer.role === "operator") return "operator";
    return share && (await isSharedBy(run, share)) ? "shared" : null;
  }
  if (await hasConsent({ url: run.url, engine: run.engine, userId: userIdOf(viewer) })) {
    return isTheirs ? "owner" : "public";
  }
  if (viewer.role === "operator") return "operator";
  return (await holdsClaim(viewer, run.url)) ? "owner" : null;
}

async function isSharedBy(run: Run, token: string): Promise<boolean> {
  const link = await db().shareLink.findUnique({ where: { runId: run.id } });
  return link !== null && sameSecret(token, link.token) && (await mayBeShared(run));
}

/** Asked as for a walk, because only a claim that still holds lets anyone show what is private. */
export function mayBeShared({ url, userId }: Run): Promise<boolean> {
  return hasConsent({ url, engine: "walk", userId });
}
