import type { Socket } from "node:net";
import { sameSecret } from "@/lib/service/security/secrets";
import type { SharedSession } from "./shared-session";
import * as wire from "./wire";

export interface FrontOptions {
  session: SharedSession;
  password: string;
  idleTransactionMs: number;
}

type Frames = AsyncGenerator<Buffer, void>;

/** Query, Sync and Flush: the messages after which a client waits for an answer. */
const AWAITS_REPLY = ["Q", "S", "H"];
const TERMINATE = "X";

async function signIn(socket: Socket, frames: Frames, password: string): Promise<boolean> {
  let greeting = (await frames.next()).value;
  while (greeting && wire.asksForEncryption(greeting)) {
    socket.write(wire.NO_ENCRYPTION);
    greeting = (await frames.next()).value;
  }
  if (!greeting) return false;
  socket.write(wire.PASSWORD_REQUEST);
  const answer = (await frames.next()).value;
  const admitted = answer ? sameSecret(answer.subarray(5, -1).toString(), password) : false;
  socket.write(admitted ? wire.WELCOME : wire.fatalError("28P01", "password authentication failed"));
  return admitted;
}

/** Holds the session from a client's first message until the database is idle again. */
async function relay(socket: Socket, frames: Frames, { session, idleTransactionMs }: FrontOptions): Promise<void> {
  let giveBack: (() => void) | null = null;
  let idleTimer: NodeJS.Timeout | undefined;
  let batch: Buffer[] = [];
  try {
    for await (const frame of frames) {
      if (wire.typeOf(frame) === TERMINATE) return;
      batch.push(frame);
      if (!AWAITS_REPLY.includes(wire.typeOf(frame))) continue;
      clearTimeout(idleTimer);
      giveBack ??= await session.borrow();
      const reply = await session.send(Buffer.concat(batch));
      batch = [];
      socket.write(reply);
      if (wire.endsIdle(reply)) {
        giveBack();
        giveBack = null;
      } else {
        const farewell = wire.fatalError("25P03", "terminating connection due to idle-in-transaction timeout");
        idleTimer = setTimeout(() => socket.end(farewell, () => socket.destroy()), idleTransactionMs);
      }
    }
  } finally {
    clearTimeout(idleTimer);
    if (giveBack) await session.send(Buffer.concat([wire.SYNC, wire.ROLLBACK])).finally(giveBack);
  }
}

export async function serveClient(socket: Socket, options: FrontOptions): Promise<void> {
  const frames = wire.readFrames(socket);
  if (await signIn(socket, frames, options.password)) await relay(socket, frames, options);
}
