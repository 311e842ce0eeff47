import { createTransport } from "nodemailer";
import { parseInput } from "@/lib/service/errors";
import { settings } from "@/lib/service/settings";
import { SECOND } from "@/lib/service/time";
import { mailAddressSchema } from "./address";
import { type ComposedMail, composeMail, type MailContent, type MailPicture } from "./compose";
import { isMailStopped, mailStopToken } from "./stop";

export interface Mail extends MailContent {
  to: string;
  /** Only a link that the recipient has just asked for is sent after they stopped our mail. */
  kind: "requested" | "notice";
  /** Makes the Message-ID, so that a mailbox can tell a second attempt from a second mail. */
  id?: string;
  pictures?: MailPicture[];
}

const TIMEOUTS = { connectionTimeout: 10 * SECOND, greetingTimeout: 10 * SECOND, socketTimeout: 20 * SECOND };

/** Sends over SMTP, or prints in the terminal when `SMTP_URL` is not set. */
export async function sendMail(mail: Mail): Promise<"sent" | "stopped"> {
  const to = parseInput(mailAddressSchema, mail.to);
  if (mail.kind === "notice" && (await isMailStopped(to))) return "stopped";
  const { APP_URL, SMTP_URL, MAIL_FROM } = settings();
  const token = mailStopToken(to);
  const message = composeMail(mail, `${APP_URL}/mail/stop?token=${token}`, mail.pictures);
  if (!SMTP_URL) return print(to, message);

  await createTransport(withTimeouts(SMTP_URL)).sendMail({
    ...message,
    from: MAIL_FROM,
    to,
    messageId: mail.id && `<${mail.id}@${new URL(APP_URL).hostname}>`,
    attachments: mail.pictures?.map(({ filename, bytes }) => ({
      filename,
      cid: filename,
      content: Buffer.from(bytes),
    })),
    headers: {
      "List-Unsubscribe": { prepared: true, value: `<${APP_URL}/api/mail/stop?token=${token}>` },
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      "Auto-Submitted": "auto-generated",
    },
  });
  return "sent";
}

/** Given a URL, nodemailer takes its options from the query alone, and by default waits for minutes. */
function withTimeouts(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  for (const [name, value] of Object.entries(TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

function print(to: string, { subject, text }: ComposedMail): "sent" {
  const rule = "─".repeat(72);
  process.stdout.write(`\n${rule}\nTo: ${to}\nSubject: ${subject}\n\n${text}${rule}\n\n`);
  return "sent";
}
