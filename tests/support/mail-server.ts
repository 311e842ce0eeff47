import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { eventually } from "./programs";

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
    async waitFor(address, subject = /./) {
      const isWanted = (mail) => !taken.has(mail) && subject.test(mail.subject);
      const mail = await eventually(() => to(address).find(isWanted)).catch(() => {
        throw new Error(`No mail to ${address} matches ${subject}`);
      });
      taken.add(mail);
      return mail;
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

/** The address behind a message's button. */
export function linkIn(mail) {
  return /^https?:\/\/\S+$/m.exec(mail.text)[0];
}
