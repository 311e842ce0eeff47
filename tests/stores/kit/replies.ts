import type { Reply } from "./types";

function typed(contentType: string): (body: string, status?: number, headers?: Record<string, string>) => Reply {
  return (body, status = 200, headers = {}) => ({ status, body, headers: { "content-type": contentType, ...headers } });
}

export const html = typed("text/html; charset=utf-8");
export const text = typed("text/plain; charset=utf-8");
export const xml = typed("application/xml; charset=utf-8");

export function json(value: unknown, status = 200, headers: Record<string, string> = {}): Reply {
  return typed("application/json")(JSON.stringify(value), status, headers);
}

export function redirect(location: string, status = 303): Reply {
  return { status, headers: { location } };
}

export function notFound(): Reply {
  return html("<!doctype html><title>Not found</title><h1>404 Not Found</h1>", 404);
}

/** Leaves the response open until the store closes. */
export function hang(): Promise<Reply> {
  return new Promise(() => {});
}
