import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const SHOPPER = join(import.meta.dirname, "../../lib/shopper");

/** Bundles the code that runs inside a store's page into one string, which no later build step rewrites. */
export default async function generateInPageScript(): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [join(SHOPPER, "in-page/install.ts")],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    write: false,
  });
  const source = `export const IN_PAGE_SCRIPT: string = ${JSON.stringify(outputFiles[0]?.text)};\n`;
  await writeFile(join(SHOPPER, "in-page.generated.ts"), source);
}
