import type { Browser, CDPSession, Frame, Page } from "playwright-core";
import { type BrowserProxy, startBrowserProxy } from "@/lib/net/browser-proxy";
import { VIEWPORTS } from "@/lib/run/document";
import type { Device } from "@/lib/run/journey-choice";
import { closerOf, launchChromium } from "../chromium";
import { IN_PAGE_SCRIPT } from "../in-page.generated";
import { type Happenings, trackHappenings } from "./happenings";
import { type NavigationGate, openNavigationGate } from "./navigation-gate";
import { callDirectly } from "./page-calls";
import { type PageLoads, trackPageLoads } from "./page-loads";
import type { StoreAccess } from "./store-access";

/** Where a document that we have looked at lives. */
export interface KnownDocument {
  frame: Frame;
  /** The frame element that holds it; null for the page itself. */
  holder: { document: string; id: number } | null;
}

/** One fresh Chromium with one tab, which reaches the network only through the guard and the navigation gate. */
export interface GuardedBrowser {
  access: StoreAccess;
  device: Device;
  page: Page;
  devtools: CDPSession;
  proxy: BrowserProxy;
  gate: NavigationGate;
  loads: PageLoads;
  happenings: Happenings;
  documents: Map<string, KnownDocument>;
  /** How many of the gate's refusals have been acted on. */
  refusalsSeen: number;
  /** Once locked, it refuses every click, key and navigation. */
  isLocked: boolean;
  close(): Promise<void>;
}

async function guard(
  chromium: Browser,
  proxy: BrowserProxy,
  access: StoreAccess,
  device: Device,
): Promise<Omit<GuardedBrowser, "close">> {
  const context = await chromium.newContext({
    viewport: VIEWPORTS[device],
    isMobile: device === "phone",
    hasTouch: device === "phone",
    userAgent: access.userAgent,
    proxy: { server: proxy.url, bypass: "<-loopback>" },
    serviceWorkers: "block",
    acceptDownloads: false,
    reducedMotion: "reduce",
  });
  await context.addInitScript(IN_PAGE_SCRIPT);
  const page = await context.newPage();
  context.on("page", (otherTab) => void otherTab.close().catch(() => undefined));
  const devtools = await context.newCDPSession(page);
  callDirectly(page.mainFrame(), devtools);
  const [{ targetInfo }] = await Promise.all([
    devtools.send("Target.getTargetInfo"),
    devtools.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 }),
  ]);
  const happenings = trackHappenings(page);
  const gate = await openNavigationGate(chromium, access, targetInfo.targetId);
  return {
    access,
    device,
    page,
    devtools,
    proxy,
    gate,
    loads: trackPageLoads(page, devtools, (url) => proxy.failureFor(url), {
      heldMsSince: gate.heldMsSince,
      awaitedFiles: (since) =>
        happenings.calls
          .filter(({ at, type, state }) => at >= since && state === "pending" && /script|stylesheet/.test(type))
          .map(({ url }) => url),
    }),
    happenings,
    documents: new Map(),
    refusalsSeen: 0,
    isLocked: false,
  };
}

/** Playwright's `newPage` never settles when the browser dies under it. */
function ended(chromium: Browser): Promise<never> {
  return new Promise((_, reject) => chromium.once("disconnected", () => reject(new Error("The browser ended."))));
}

/** The browser closes by itself when the session's signal aborts. */
export async function openGuardedBrowser(
  access: StoreAccess,
  { chromiumPath, device = "desktop" }: { chromiumPath?: string; device?: Device } = {},
): Promise<GuardedBrowser> {
  const chromium = await launchChromium(chromiumPath);
  const closeChromium = closerOf(chromium);
  let proxy: BrowserProxy | undefined;
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    access.signal.removeEventListener("abort", close);
    closing ??= Promise.allSettled([closeChromium(), proxy?.close()]).then(() => undefined);
    return closing;
  };
  try {
    proxy = await startBrowserProxy(access.guard);
    access.signal.throwIfAborted();
    access.signal.addEventListener("abort", close);
    return { ...(await Promise.race([guard(chromium, proxy, access, device), ended(chromium)])), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** From here on nothing can be clicked, typed or loaded, so nothing can be paid for or ordered. */
export function lock(browser: GuardedBrowser): void {
  browser.isLocked = true;
  browser.gate.shut();
}

/** For the trial of a page's tools, which follows a walk under a permit of its own. */
export function unlock(browser: GuardedBrowser): void {
  browser.isLocked = false;
  browser.gate.reopen();
}
