import { execFile } from "node:child_process";
import { lstat, mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { plainStore, startStore } from "@/tests/stores/kit";
import type { Figure } from "./figure";

const exec = promisify(execFile);

const TYPED_USE = `import { parsePrice, type RunDocument, scan } from "ai-store-shopper";
const run: RunDocument = await scan(process.argv[2] ?? "");
// @ts-expect-error A score is no string, so this passes only where the types are real.
const wrong: string = run.overall_score;
console.log(run.status, parsePrice("1.299,00 €")?.amount);
`;

async function pack(what: string, into: string): Promise<string> {
  await mkdir(into);
  const { stdout } = await exec("npm", ["pack", what, "--pack-destination", into]);
  return join(into, stdout.trim().split("\n").at(-1) ?? "");
}

async function megabytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const file of await readdir(folder, { recursive: true })) bytes += (await lstat(join(folder, file))).size;
  return bytes / 1024 / 1024;
}

async function usesTypedLibrary(cwd: string, url: string): Promise<boolean> {
  await writeFile(join(cwd, "use.ts"), TYPED_USE);
  const types = ["--typeRoots", resolve("node_modules/@types"), "--types", "node"];
  await exec(
    process.execPath,
    [resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", ...types, "use.ts"],
    { cwd },
  );
  return (await exec(process.execPath, ["use.js", url], { cwd })).stdout.trim() === "complete 1299.00";
}

async function installAndWalk(name: string, source: string, cwd: string, url: string): Promise<Figure> {
  await mkdir(cwd);
  await writeFile(join(cwd, "package.json"), '{"type": "module"}');
  await exec("npm", ["install", "--no-audit", "--no-fund", source], { cwd });
  const megabytes = await megabytesIn(join(cwd, "node_modules"));
  const webApp = (await readdir(join(cwd, "node_modules"))).filter((entry) => /^@?(next|prisma)$/.test(entry));
  const { stdout } = await exec("npx", ["--no", "--", "store-shopper", "walk", url, "--json", "--out", "out"], { cwd });
  const { status, journey } = JSON.parse(stdout);
  // The repository's own manifest lists what the web app needs, too; only the one in dist/ is the command's alone.
  const mustBeSlim = name.endsWith("./dist");
  const isTyped = await usesTypedLibrary(cwd, url);
  return {
    measure: `installed from ${name}`,
    value: `${Math.round(megabytes)} MB; walk ${status}, reached ${journey.reached}; library ${isTyped ? "typed and working" : "broken"}`,
    target: `${mustBeSlim ? "under 200 MB, no Next.js or Prisma, " : ""}a complete walk`,
    met: (!mustBeSlim || (megabytes < 200 && webApp.length === 0)) && status === "complete" && isTyped,
  };
}

/** Walks the plain test store, or the loopback store that `BENCH_STORE` names. The git URL installs what is committed. */
export async function run(): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), "shopper-package-"));
  const store = await startStore(plainStore());
  try {
    // Packing the root builds dist/ first.
    const sources = {
      "npm pack": await pack(".", join(folder, "root")),
      "npm pack ./dist": await pack("./dist", join(folder, "dist")),
      "a git URL": `git+${pathToFileURL(process.cwd())}`,
    };
    const figures: Figure[] = [];
    for (const [name, source] of Object.entries(sources)) {
      figures.push(
        await installAndWalk(name, source, join(folder, `use-${figures.length}`), process.env.BENCH_STORE ?? store.url),
      );
    }
    return figures;
  } finally {
    await Promise.all([store.close(), rm(folder, { recursive: true, force: true })]);
  }
}
