import { z } from "zod";
import { afterCommit, db, type Transaction } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { log } from "@/lib/service/log";
import { settings } from "@/lib/service/settings";
import { ago, DAY, fromNow, MINUTE } from "@/lib/service/time";
import type { MailContent } from "./compose";
import { sendMail } from "./send";

const RETRY_AFTER_MS = 5 * MINUTE;
const GIVE_UP_AFTER_MS = 3 * DAY;

const storedMailSchema = z.object({
  to: z.string(),
  subject: z.string(),
  paragraphs: z.array(z.string()),
  action: z.object({ label: z.string(), url: z.string() }).optional(),
});

/** Moving `sendAt` on is the claim: only one sender wins it, and a failure or a crash leaves the mail for later. */
async function deliver(id: string, now: Date): Promise<void> {
  const [notice] = await db().notice.updateManyAndReturn({
    where: { id, sendAt: { lte: now } },
    data: { sendAt: fromNow(RETRY_AFTER_MS, now) },
  });
  if (!notice) return;
  await sendMail({ ...storedMailSchema.parse(notice.mail), kind: "notice" });
  await db().notice.deleteMany({ where: { id } });
}

async function queueNotice(tx: Transaction, to: string, content: MailContent): Promise<void> {
  const { id, sendAt } = await tx.notice.create({ data: { id: newId(), mail: { to, ...content } } });
  afterCommit(tx, () => deliver(id, sendAt));
}

/** The mail is sent if, and only if, the transaction commits. A deleted account gets none. */
export async function notifyUser(tx: Transaction, userId: string | null, content: MailContent): Promise<void> {
  const user = userId && (await tx.user.findUnique({ where: { id: userId }, select: { email: true } }));
  if (user) await queueNotice(tx, user.email, content);
}

export async function notifyOperators(tx: Transaction, content: Omit<MailContent, "action">): Promise<void> {
  const action = { label: "Open the queue", url: `${settings().APP_URL}/operator` };
  for (const email of settings().OPERATOR_EMAILS) await queueNotice(tx, email, { ...content, action });
}

export async function sweepNotices(now: Date = new Date()): Promise<void> {
  const dropped = await db().notice.deleteMany({ where: { createdAt: { lt: ago(GIVE_UP_AFTER_MS, now) } } });
  if (dropped.count > 0) log.error({ count: dropped.count }, "Gave up on mail that could not be sent");
  const due = await db().notice.findMany({ where: { sendAt: { lte: now } }, orderBy: { sendAt: "asc" }, take: 50 });
  for (const { id } of due) await deliver(id, now).catch((err) => log.warn({ err }, "A mail could not be sent"));
}
