import { pipeline, Readable, type Transform } from "node:stream";
import { constants, createBrotliDecompress, createInflateRaw, createUnzip } from "node:zlib";
import { NetFailure } from "./failure";

type Chunks = AsyncIterable<Buffer>;

export interface Body {
  bytes: Uint8Array;
  /** There was more than `maxBytes`. */
  truncated: boolean;
}

const MOST_CODINGS = 2;
/** The rest of IANA's list. A name that is not on it, such as "UTF-8", is a slip that browsers ignore too. */
const OTHER_CODINGS = /^(zstd|(x-)?compress|dcb|dcz|aes128gcm|exi|pack200-gzip)$/;
// Like a browser, accept a compressed stream that ends without its trailer.
const LENIENT = { finishFlush: constants.Z_SYNC_FLUSH };

/** Decompresses while reading and stops at the cap, so a small bomb never becomes a large buffer. */
export async function readBody(source: Chunks, contentEncoding: string, maxBytes: number): Promise<Body> {
  const codings = contentEncoding.toLowerCase().split(",").slice(-MOST_CODINGS).reverse();
  // The last step unpacks a file that is itself gzip, such as sitemap.xml.gz.
  const decoded = [...codings, "gzip"].reduce((chunks, coding) => decode(chunks, coding.trim()), source);
  const kept: Buffer[] = [];
  let size = 0;
  for await (const chunk of decoded) {
    kept.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { bytes: Buffer.concat(kept, Math.min(size, maxBytes)), truncated: size > maxBytes };
}

async function* decode(source: Chunks, coding: string): Chunks {
  const iterator = source[Symbol.asyncIterator]();
  try {
    let head: Buffer = Buffer.alloc(0);
    while (head.length < 2) {
      const next = await iterator.next();
      if (next.done) break;
      head = Buffer.concat([head, next.value]);
    }
    const whole = startingWith(head, { [Symbol.asyncIterator]: () => iterator });
    const decoder = head.length > 0 ? decoderFor(coding, head) : null;
    yield* decoder ? pipeline(Readable.from(whole, { objectMode: false }), decoder, () => null) : whole;
  } finally {
    // Not awaited: a source that has stalled answers only once its request is aborted.
    iterator.return?.().catch(() => null);
  }
}

async function* startingWith(head: Buffer, rest: Chunks): Chunks {
  yield head;
  yield* rest;
}

function decoderFor(coding: string, head: Buffer): Transform | null {
  if (OTHER_CODINGS.test(coding)) {
    throw new NetFailure("unreadable_coding", `The answer came packed with ${coding}, which we cannot unpack.`);
  }
  if (coding === "br") return createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH });
  if (coding === "deflate") return (head.readUInt8(0) & 0x0f) === 8 ? createUnzip(LENIENT) : createInflateRaw(LENIENT);
  const isGzip = (coding === "gzip" || coding === "x-gzip") && head[0] === 0x1f && head[1] === 0x8b;
  return isGzip ? createUnzip(LENIENT) : null;
}
