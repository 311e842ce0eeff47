import { z } from "zod";
import { holdsClaim } from "@/lib/service/consent/grant";
import { db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import { reportUrl } from "@/lib/service/runs/read";
import { type Member, userIdOf, type Viewer } from "@/lib/service/viewers/viewer";
import { findVisibleRun, isPrivate, mayBeShared } from "./access";

export const shareLinkSchema = z.object({ share_url: z.string() });

export interface Sharing {
  url: string | null;
  /** False while consent is gone, when no link opens. */
  allowed: boolean;
}

/** Null unless this is the viewer's own private run. */
export async function findSharing(viewer: Viewer, runId: string): Promise<Sharing | null> {
  const run = await findOwnPrivateRun(viewer, runId);
  if (!run) return null;
  const link = (await holdsClaim(viewer, run.url)) ? await db().shareLink.findUnique({ where: { runId } }) : null;
  return { url: link && shareUrl(runId, link.token), allowed: await mayBeShared(run) };
}

/** A run has one link at a time; asking again returns it. */
export async function shareRun(member: Member, runId: string): Promise<string> {
  if (!(await mayBeShared(await requireOwnPrivateRun(member, runId)))) {
    const message = "This report cannot be shared while the store is opted out or your claim has ended.";
    throw new ServiceError(403, "consent_required", message);
  }
  await db().shareLink.createMany({ data: { runId, token: newId() }, skipDuplicates: true });
  return shareUrl(runId, (await db().shareLink.findUniqueOrThrow({ where: { runId } })).token);
}

export async function revokeShare(member: Member, runId: string): Promise<void> {
  await requireOwnPrivateRun(member, runId);
  await db().shareLink.deleteMany({ where: { runId } });
}

function shareUrl(runId: string, token: string): string {
  return `${reportUrl(runId)}?share=${token}`;
}

async function findOwnPrivateRun(viewer: Viewer, runId: string): Promise<Run | null> {
  const run = viewer.role === "visitor" ? undefined : (await findVisibleRun(runId, viewer))?.run;
  return run && run.userId === userIdOf(viewer) && (await isPrivate(run)) ? run : null;
}

async function requireOwnPrivateRun(member: Member, runId: string): Promise<Run> {
  const run = await findOwnPrivateRun(member, runId);
  if (!run) throw new ServiceError(404, "run_not_found", "You have no private report with this id.");
  return run;
}
