import type { z } from "zod";
import { parseInput, ServiceError } from "@/lib/service/errors";

const BODY_LIMIT_BYTES = 64 * 1024;

/** Stops reading at the limit, whatever length the request declares. */
export async function readBody(request: Request, maxBytes: number = BODY_LIMIT_BYTES): Promise<Buffer> {
  const tooLarge = (): ServiceError =>
    new ServiceError(413, "body_too_large", `The request's body is larger than ${maxBytes / 1024} KiB.`);
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();
  if (!request.body) return Buffer.alloc(0);

  const reader = request.body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ServiceError(400, "invalid_json", "The request's body is not JSON.");
  }
}

export async function readJson<Schema extends z.ZodType>(request: Request, schema: Schema): Promise<z.output<Schema>> {
  return parseInput(schema, parseJson(new TextDecoder().decode(await readBody(request))));
}

export function readQuery<Schema extends z.ZodType>(request: Request, schema: Schema): z.output<Schema> {
  return parseInput(schema, Object.fromEntries(new URL(request.url).searchParams));
}
