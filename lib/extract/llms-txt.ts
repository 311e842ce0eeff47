import { type Answer, answerText, headerOf, looksLikeHtml } from "./answer";
import { detectChallenge } from "./challenge";

export type LlmsTxt =
  | { kind: "present"; text: string; title: string | null }
  | { kind: "absent"; why: "status" | "empty" | "html" | "binary" | "challenge" };

export function readLlmsTxt(answer: Answer): LlmsTxt {
  if (detectChallenge(answer)) return { kind: "absent", why: "challenge" };
  if ((answer.status ?? 200) >= 300) return { kind: "absent", why: "status" };
  const text = answerText(answer).trim();
  if (!text) return { kind: "absent", why: "empty" };
  const htmlFragment = text.startsWith("<") && /html/i.test(headerOf(answer, "content-type"));
  if (htmlFragment || looksLikeHtml(text)) return { kind: "absent", why: "html" };
  if (text.includes("\0")) return { kind: "absent", why: "binary" };
  return { kind: "present", text, title: /^#[ \t]+(\S.*)/m.exec(text)?.[1]?.trim() ?? null };
}
