import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";
import { bundledChromium } from "./bundled-chromium";

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-pings",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-gpu",
  "--disable-smooth-scrolling",
  // Chromium heeds only the last list of features, so this one repeats Playwright's two.
  "--enable-features=WebMCP,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies",
];

/** A browser that opens strangers' pages gets none of the service's secrets. */
const INHERITED =
  /^(PATH|HOME|TMPDIR|TEMP|TMP|LANG|LC_\w+|TZ|XDG_\w+|LD_LIBRARY_PATH|FONTCONFIG_\w+|SystemRoot|LOCALAPPDATA)$/i;

interface Candidate {
  executablePath: string;
  environment: Record<string, string>;
}

function installedBrowsers(): string[] {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const windowsFolders = [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA];
  return [
    ...(process.env.PATH ?? "")
      .split(delimiter)
      .flatMap((folder) => names.map((name) => join(/* turbopackIgnore: true */ folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsFolders.flatMap((folder) =>
      folder ? [join(/* turbopackIgnore: true */ folder, "Google/Chrome/Application/chrome.exe")] : [],
    ),
  ].filter((path) => existsSync(path));
}

async function candidates(chosenPath: string | undefined): Promise<Candidate[]> {
  if (chosenPath) {
    if (!existsSync(chosenPath)) throw new Error(`CHROMIUM_PATH names ${chosenPath}, which does not exist.`);
    return [{ executablePath: chosenPath, environment: {} }];
  }
  const installed = installedBrowsers().map((executablePath) => ({ executablePath, environment: {} }));
  const bundled = await bundledChromium();
  if (!bundled) return installed;
  const { executablePath, ownFonts, ownLibraries } = bundled;
  return [
    { executablePath, environment: ownFonts },
    { executablePath, environment: { ...ownFonts, ...ownLibraries } },
    ...installed,
  ];
}

/** Unpacks the bundled browser ahead of its first use. */
export async function prepareChromium(chromiumPath?: string): Promise<void> {
  await candidates(chromiumPath);
}

/** Starts the chosen browser, else the bundled one where it runs, else an installed Chrome or Chromium. */
export async function launchChromium(chromiumPath?: string): Promise<Browser> {
  const [{ chromium }, found] = await Promise.all([import("playwright-core"), candidates(chromiumPath)]);
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));
  const sandboxChoices = process.getuid?.() === 0 ? [false] : [true, false];
  let firstError: unknown = "none is installed";
  for (const { executablePath, environment } of found) {
    for (const chromiumSandbox of sandboxChoices) {
      try {
        return await chromium.launch({
          executablePath,
          chromiumSandbox,
          args: FLAGS,
          env: { ...inherited, ...environment },
          // The host decides what a signal means. The browser ends by itself when our end of its pipe closes.
          handleSIGINT: false,
          handleSIGTERM: false,
          handleSIGHUP: false,
          timeout: 60_000,
        });
      } catch (error) {
        if (typeof firstError === "string") firstError = error;
      }
    }
  }
  const cause = String(firstError instanceof Error ? firstError.message : firstError).split("\n")[0];
  throw new Error(`No browser could be started (${cause}). Install Chrome or Chromium, or set CHROMIUM_PATH.`);
}

const CLOSE_LIMIT_MS = 3000;

/** How to close a browser. A renderer that is busy with a hostile page can keep it from closing for half a minute. */
export function closerOf(browser: Browser): () => Promise<void> {
  const leader = browser
    .newBrowserCDPSession()
    .then((session) => session.send("SystemInfo.getProcessInfo"))
    .then(({ processInfo }) => processInfo.find(({ type }) => type === "browser")?.id)
    .catch(() => undefined);
  return async () => {
    const id = await leader;
    const killer = setTimeout(() => {
      try {
        if (id) process.kill(process.platform === "win32" ? id : -id, "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
    }, CLOSE_LIMIT_MS);
    await browser.close().finally(() => clearTimeout(killer));
  };
}
