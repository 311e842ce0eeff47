import { existsSync } from "node:fs";
import { mkdtemp, rename, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "@/package.json";

export interface BundledChromium {
  executablePath: string;
  /** Settings that make it use its own libraries, for a host that lacks them. */
  ownLibraries: Record<string, string>;
  /** Settings that make it use its own fonts, for a host that has none. */
  ownFonts: Record<string, string>;
}

const VERSION = manifest.dependencies["@sparticuz/chromium"];
const USER = process.getuid?.();
/** Fixed at load, as a worker later moves its temporary folder to one that it can sweep. */
const FOLDER = join(tmpdir(), `store-shopper-chromium-${VERSION}-${USER}`);

/** Runs `start` with other environment variables, which it must read before it returns. */
function withEnvironment<T>(variables: Record<string, string>, start: () => T): T {
  const before = Object.keys(variables).map((name) => [name, process.env[name]] as const);
  Object.assign(process.env, variables);
  try {
    return start();
  } finally {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  }
}

/** The package unpacks in place, where a second process would run half a file; so we unpack aside and rename. */
async function unpackInto(folder: string): Promise<void> {
  const { default: bundle } = await import("@sparticuz/chromium");
  const staging = await mkdtemp(`${folder}-unpacking-`);
  try {
    // It unpacks its libraries only where it believes that it runs on Lambda.
    await withEnvironment({ TMPDIR: staging, AWS_EXECUTION_ENV: "AWS_Lambda_nodejs22.x" }, () =>
      bundle.executablePath(),
    );
    const fonts = `<fontconfig><dir>${folder}/fonts</dir><cachedir>${folder}/font-cache</cachedir></fontconfig>`;
    await writeFile(join(staging, "fonts", "fonts.conf"), fonts);
    await rename(staging, folder);
  } catch (error) {
    await rm(staging, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
}

let unpacking: Promise<void> | null = null;

/** Unpacks the Chromium that ships with the package, once for each user and version. Null where it cannot run. */
export async function bundledChromium(): Promise<BundledChromium | null> {
  if (process.platform !== "linux" || process.arch !== "x64") return null;
  if (!existsSync(FOLDER)) {
    unpacking ??= unpackInto(FOLDER).finally(() => {
      unpacking = null;
    });
    await unpacking;
  }
  if ((await stat(FOLDER)).uid !== USER)
    throw new Error(`${FOLDER} belongs to another user. Remove it, or set TMPDIR.`);
  return {
    executablePath: join(FOLDER, "chromium"),
    ownLibraries: { LD_LIBRARY_PATH: join(FOLDER, "al2023", "lib") },
    ownFonts: existsSync("/etc/fonts/fonts.conf") ? {} : { FONTCONFIG_PATH: join(FOLDER, "fonts") },
  };
}
