import { db } from "@/lib/service/database/client";
import { ServiceError } from "@/lib/service/errors";
import { isId } from "@/lib/service/ids";
import { mayBeShared } from "@/lib/service/reports/access";
import { keyedHash, sameSecret } from "@/lib/service/security/secrets";
import { settings } from "@/lib/service/settings";
import { readScreenshot } from "@/lib/service/storage/run-blobs";
import { alertMessageSchema } from "./message";

const tokenFor = (alertId: string): string => keyedHash(alertId, "alert-pictures").slice(0, 32);

/** A receiver has no account, so the address carries its own proof. */
export function pictureUrl(alertId: string, name: string): string {
  return `${settings().APP_URL}/api/alerts/${alertId}/pictures/${name}?token=${tokenFor(alertId)}`;
}

/** Like a share link, it stops working when the owner's consent is gone. */
export async function readAlertPicture(id: string, name: string, token: string): ReturnType<typeof readScreenshot> {
  const alert = isId(id) && sameSecret(token, tokenFor(id)) ? await db().alert.findUnique({ where: { id } }) : null;
  const picture = alert && alertMessageSchema.parse(alert.message).pictures.find((each) => each.name === name);
  const run = picture && (await db().run.findUnique({ where: { id: picture.runId } }));
  if (!run || !(await mayBeShared(run))) throw new ServiceError(404, "not_found", "There is no such picture.");
  return readScreenshot(run, picture.blob);
}
