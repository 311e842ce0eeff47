import { z } from "zod";

/** PostgreSQL's text holds no NUL, and nothing else needs a control character beyond a line break or a tab. */
export function userText(limit: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(limit, `Use at most ${limit} characters.`)
    .regex(/^(?:[\t\r\n]|[^\p{Cc}\p{Cs}])*$/u, "Remove the control characters from this text.");
}
