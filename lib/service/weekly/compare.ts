import { diffRuns, formatDiff } from "@/lib/report";
import { db, transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import type { MailContent } from "@/lib/service/mail/compose";
import { notifyUser } from "@/lib/service/mail/notices";
import { documentOf, reportUrl } from "@/lib/service/runs/read";

/** Compared with the last weekly scan, not the last of any: a visitor's scan in between must not hide a change. */
async function changeMail(run: Run): Promise<MailContent | null> {
  if (run.status !== "complete") return null;
  const { userId, site, createdAt } = run;
  const last = await db().run.findFirst({
    where: { userId, site, purpose: "weekly", status: "complete", createdAt: { lt: createdAt } },
    orderBy: { createdAt: "desc" },
  });
  const [before, after] = [last && documentOf(last), documentOf(run)];
  const diff = before && after && diffRuns(before, after);
  if (!diff?.comparable || !diff.changed) return null;
  return {
    subject: `Something changed at ${site}`,
    paragraphs: [`This week's scan of ${site} differs from the last one.`, formatDiff(diff, "text").trim()],
    action: { label: "Read the report", url: reportUrl(run.id) },
  };
}

/** Mails the owner, once, if this run is a finished weekly scan that found a change. */
export async function compareWeeklyScan(runId: string): Promise<void> {
  const run = await db().run.findFirst({ where: { id: runId, purpose: "weekly", state: "finished" } });
  if (!run?.userId) return;
  const where = { userId: run.userId, site: run.site, pendingRunId: runId };
  const mail = await changeMail(run);
  await transaction(async (tx) => {
    const { count } = await tx.watch.updateMany({ where, data: { pendingRunId: null } });
    if (count > 0 && mail) await notifyUser(tx, run.userId, mail);
  });
}
