import type { CDPSession, Frame } from "playwright-core";
import type { z } from "zod";
import { LIMITS } from "@/lib/net/limits";
import type { PageApi } from "../in-page/page-api";

/** The page's own scripts keep it too busy to answer us, or it crashed. */
export class PageHung extends Error {}

/** Longer than a page load may take, since a page that is being replaced answers only afterwards. */
const ANSWER_LIMIT_MS = LIMITS.requestMs + 3000;
const PAGE_WENT_AWAY =
  /context was destroyed|frame (was|got) detached|navigat|__storeShopper|Cannot find (default execution )?context/i;

export async function withinAnswerLimit<T>(frame: Frame, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const limit = new Promise<never>((_, reject) => {
    const message = `The page at ${frame.url()} stopped responding: its scripts hung the browser.`;
    timer = setTimeout(() => reject(new PageHung(message)), ANSWER_LIMIT_MS);
  });
  try {
    return await Promise.race([work, limit]);
  } catch (error) {
    if (/crashed/i.test(String(error))) throw new PageHung(`The page at ${frame.url()} crashed the browser.`);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

const shortCuts = new WeakMap<Frame, CDPSession>();

/** Playwright loads a helper of its own into each document before it evaluates there, which our calls do not need. */
export function callDirectly(frame: Frame, devtools: CDPSession): void {
  shortCuts.set(frame, devtools);
}

async function evaluate(frame: Frame, expression: string): Promise<unknown> {
  const devtools = shortCuts.get(frame);
  if (!devtools) return frame.evaluate(expression);
  const { result, exceptionDetails } = await devtools.send("Runtime.evaluate", { expression, awaitPromise: true });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}

/** Calls our code inside a frame. Null when the frame's document went away meanwhile. */
export async function callInPage<Method extends keyof PageApi, Result>(
  frame: Frame,
  schema: z.ZodType<Result>,
  method: Method,
  ...args: Parameters<PageApi[Method]>
): Promise<Result | null> {
  try {
    const call = evaluate(frame, `window.__storeShopper(${JSON.stringify(method)}, ${JSON.stringify(args)})`);
    return schema.parse(JSON.parse(String(await withinAnswerLimit(frame, call))));
  } catch (error) {
    if (!(error instanceof PageHung) && PAGE_WENT_AWAY.test(String(error))) return null;
    throw error;
  }
}
