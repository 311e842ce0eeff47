import { z } from "zod";
import { log } from "@/lib/service/log";
import type { MailPicture } from "@/lib/service/mail/compose";
import { sendMail } from "@/lib/service/mail/send";
import { settings } from "@/lib/service/settings";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import type { AlertPicture, Attempt, StoredAlert } from "./message";

const smtpErrorSchema = z.object({ responseCode: z.number() });

/** The alert matters more than its pictures, so it goes without one that cannot be read. */
async function attach({ name, caption, runId, blob }: AlertPicture): Promise<MailPicture[]> {
  const bytes = await storedBlobs(runId)
    .get(blob)
    .catch((err) => log.warn({ err, runId }, "An alert's picture could not be read"));
  return bytes ? [{ filename: name + blob.slice(blob.lastIndexOf(".")), caption, bytes }] : [];
}

export async function mailAlert({ message }: StoredAlert, id: string, to: string): Promise<Attempt> {
  const { title: subject, action } = message;
  const paragraphs = message.paragraphs.map((lines) => lines.join("\n"));
  const pictures = (await Promise.all(message.pictures.map(attach))).flat();
  try {
    const sent = await sendMail({ id, to, kind: "notice", subject, paragraphs, action, pictures });
    if (sent === "stopped") return { outcome: "refused", result: "Not sent: you have stopped our mail." };
    return {
      outcome: "delivered",
      result: settings().SMTP_URL ? "The mail server took it." : "Printed in the terminal.",
    };
  } catch (err) {
    log.warn({ err, deliveryId: id }, "An alert could not be mailed");
    const code = smtpErrorSchema.safeParse(err).data?.responseCode;
    return {
      outcome: "failed",
      result: code ? `The mail server answered ${code}.` : "Our mail server could not be reached.",
    };
  }
}
