import type { PGlite } from "@electric-sql/pglite";

/** PGlite's one session, lent to one client at a time in the order they asked. */
export interface SharedSession {
  /** Resolves with the function that gives the session back. */
  borrow(): Promise<() => void>;
  send(messages: Buffer): Promise<Buffer>;
}

export function shareSession(database: PGlite): SharedSession {
  let lastReturned: Promise<void> = Promise.resolve();
  return {
    borrow() {
      const earlier = lastReturned;
      return new Promise((lend) => {
        lastReturned = new Promise((giveBack) => earlier.then(() => lend(giveBack)));
      });
    },
    async send(messages) {
      const reply: Buffer[] = [];
      // The chunks are views of PGlite's own memory, which it writes over.
      await database.execProtocolRawStream(messages, { onRawData: (chunk) => reply.push(Buffer.from(chunk)) });
      return Buffer.concat(reply);
    },
  };
}
