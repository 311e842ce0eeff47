/** The little of PostgreSQL's wire protocol that the front has to understand. */

const LARGEST_MESSAGE = 2 ** 30;
const LARGEST_GREETING = 10_000;
const ENCRYPTION_REQUESTS = [80_877_103, 80_877_104];

function message(type: string, body: Buffer): Buffer {
  const head = Buffer.alloc(5, type);
  head.writeInt32BE(body.length + 4, 1);
  return Buffer.concat([head, body]);
}

export const NO_ENCRYPTION = Buffer.from("N");
export const PASSWORD_REQUEST = message("R", Buffer.from([0, 0, 0, 3]));
export const WELCOME = Buffer.concat([message("R", Buffer.alloc(4)), message("Z", Buffer.from("I"))]);
export const SYNC = message("S", Buffer.alloc(0));
export const ROLLBACK = message("Q", Buffer.from("ROLLBACK\0"));

export function fatalError(code: string, text: string): Buffer {
  return message("E", Buffer.from(`SFATAL\0C${code}\0M${text}\0\0`));
}

export function typeOf(frame: Buffer): string {
  return frame.toString("latin1", 0, 1);
}

export function asksForEncryption(greeting: Buffer): boolean {
  return greeting.length === 8 && ENCRYPTION_REQUESTS.includes(greeting.readInt32BE(4));
}

/** Whether a reply ends with ReadyForQuery, outside any transaction. */
export function endsIdle(reply: Buffer): boolean {
  return reply.subarray(-6).equals(WELCOME.subarray(-6));
}

/** Cuts a client's bytes into messages. Greetings, which come first, have a length but no type. */
export async function* readFrames(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  let chunks: Buffer[] = [];
  let held = 0;
  let wanted = 0;
  let typeBytes = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    held += chunk.length;
    if (held < wanted) continue;
    let bytes = Buffer.concat(chunks);
    for (wanted = typeBytes + 4; bytes.length >= wanted; wanted = typeBytes + 4) {
      const length = bytes.readInt32BE(typeBytes);
      if (length < 4 || length > (typeBytes ? LARGEST_MESSAGE : LARGEST_GREETING)) return;
      wanted = typeBytes + length;
      if (bytes.length < wanted) break;
      const frame = bytes.subarray(0, wanted);
      bytes = bytes.subarray(wanted);
      if (!asksForEncryption(frame)) typeBytes = 1;
      yield frame;
    }
    chunks = [bytes];
    held = bytes.length;
  }
}
