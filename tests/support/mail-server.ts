import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { vi } from "vitest";

/** A real SMTP server on loopback. Mail to a mailbox named `bounce` is refused. */
export async function startMailServer() {
  const messages = [];
  const taken = new Set();
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _session, done) {
      done(address.startsWith("bounce@") ? new Error("No such mailbox") : undefined);
    },
    onData(stream, session, done) {
      const recipients = session.envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then((mail) => {
        messages.push(Object.assign(mail, { recipients }));
        done();
      }, done);
    },
  });
  server.on("error", () => {});
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const to = (address) => messages.filter((mail) => mail.recipients.includes(address));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    messages,
    to,
    /** The oldest matching message that no earlier call returned. */
    waitFor: (address, subject = /./) =>
      vi.waitFor(
        () => {
          const mail = to(address).find((candidate) => !taken.has(candidate) && subject.test(candidate.subject));
          if (!mail) throw new Error(`No mail to ${address} matches ${subject}`);
          taken.add(mail);
          return mail;
        },
        { timeout: 60_000 },
      ),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

/** The address behind a message's button. */
export function linkIn(mail) {
  return /^https?:\/\/\S+$/m.exec(mail.text)[0];
}
