import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundledChromium } from "@/lib/shopper/bundled-chromium";

/**
 * A launcher for the bundled Chromium that notes each start, so that a test can tell its own browsers from those
 * of other tests. Null where the bundled one does not run.
 */
export async function watchedChromium(folder: string, flags = "") {
  const bundled = await bundledChromium();
  if (!bundled) return null;
  const [path, starts] = [join(folder, "chromium"), join(folder, "starts")];
  const variables = Object.entries({ ...bundled.ownFonts, ...bundled.ownLibraries }).map(
    ([name, value]) => `${name}='${value}'`,
  );
  writeFileSync(
    path,
    `#!/bin/sh\necho $$ >> '${starts}'\n${variables.join(" ")} exec '${bundled.executablePath}' ${flags} "$@"\n`,
    { mode: 0o755 },
  );
  const started = () => (existsSync(starts) ? readFileSync(starts, "utf8").trim().split("\n") : []);
  return { path, started, running: () => liveProcessGroups().filter((group) => started().includes(group)) };
}

function liveProcessGroups() {
  return readdirSync("/proc").flatMap((entry) => {
    try {
      const [state, , group] = readFileSync(`/proc/${entry}/stat`, "utf8")
        .replace(/^.*\) /s, "")
        .split(" ");
      return state === "Z" ? [] : [group];
    } catch {
      return [];
    }
  });
}
