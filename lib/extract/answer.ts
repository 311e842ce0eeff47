import { decodeBody } from "./decode";

export type AnswerHeaders = Readonly<Record<string, string | readonly string[] | undefined>> | Headers;

/** What a server answered. Readers do without the parts that are not known. */
export interface Answer {
  status?: number | null;
  headers?: AnswerHeaders | null;
  body?: Uint8Array | string | null;
}

/** The header's value, or an empty string. `name` is lower case. */
export function headerOf({ headers }: Pick<Answer, "headers">, name: string): string {
  if (!headers) return "";
  const entries = typeof headers.entries === "function" ? [...headers.entries()] : Object.entries(headers);
  return entries.flatMap(([key, value]) => (key.toLowerCase() === name ? (value ?? []) : [])).join(", ");
}

export function answerText(answer: Answer): string {
  const { body } = answer;
  if (typeof body === "string") return body;
  return body ? decodeBody(body, headerOf(answer, "content-type")) : "";
}

/** Judged by the content, since servers label text files as HTML and HTML as text. */
export function looksLikeHtml(text: string): boolean {
  const start = text.slice(0, 4096).replace(/<!--.*?-->|<\?xml[^<>]*>/gs, "");
  return /^\s*<(?:!doctype\s+html|html|head|body|meta|title|script|link|style|div|main)[\s>/]/i.test(start);
}
