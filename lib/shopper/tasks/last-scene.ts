import { z } from "zod";
import type { BlobName } from "@/lib/run/blobs";
import { look, screenshot } from "../browser/eyes";
import { lock } from "../browser/guarded-browser";
import { callInPage } from "../browser/page-calls";
import { renderedHtml } from "../read/rendered-html";
import { personalValues } from "./test-details";
import type { Trip } from "./trip";

export interface LastScene {
  screenshot: BlobName | null;
  rendered: BlobName | null;
}

/** Locks the browser, masks the page, and only then pictures it. A page that cannot be masked is not pictured. */
export async function keepLastScene(trip: Trip, secrets: readonly string[] = []): Promise<LastScene> {
  const { browser } = trip.shopper;
  const { blobs, signal } = browser.access;
  lock(browser);
  browser.gate.forbid(({ method }) => (method === "GET" ? null : "The task is over."));
  try {
    if (!browser.page.url().startsWith("http")) return { screenshot: null, rendered: null };
    await look(browser);
    const masked = [...personalValues(trip.details), ...secrets];
    const frames = browser.page.frames().filter((frame) => /^(http|about:srcdoc)/.test(frame.url()));
    for (const frame of frames) await callInPage(frame, z.null(), "maskPersonal", masked);
    const picture = await screenshot(browser);
    const html = trip.isInCheckout ? Buffer.from(renderedHtml(await look(browser))) : null;
    return {
      screenshot: picture && (await blobs.put(picture, "jpg")),
      rendered: html && (await blobs.put(html, "txt")),
    };
  } catch {
    signal.throwIfAborted();
    return { screenshot: null, rendered: null };
  }
}
