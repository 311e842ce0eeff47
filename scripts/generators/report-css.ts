import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import tailwind from "@tailwindcss/postcss";
import { build } from "esbuild";
import postcss from "postcss";

const COMPONENTS = join(import.meta.dirname, "../../components");

const STYLESHEET = `
@import "tailwindcss" source(none);
@import "./ui/theme.css";
@source "./ui/*.{ts,tsx}";
@source "./report/**/*.tsx";
@source "./report/tones.ts";
`;

async function compileStyles(): Promise<string> {
  const from = join(COMPONENTS, "report.css");
  return (await postcss([tailwind({ optimize: true })]).process(STYLESHEET, { from })).css;
}

async function bundleScript(): Promise<string> {
  const contents = 'import { enhancePage } from "./ui/enhance-page"; enhancePage();';
  const stdin = { contents, resolveDir: COMPONENTS };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "iife", write: false });
  return outputFiles.map((file) => file.text).join("");
}

/** The styles and the script that report.html carries inside itself. */
export default async function generateReportAssets(): Promise<void> {
  const [css, script] = await Promise.all([compileStyles(), bundleScript()]);
  const assets = { css, script, scriptHash: createHash("sha256").update(script).digest("base64") };
  await writeFile(join(COMPONENTS, "report/assets.generated.ts"), `export const ASSETS = ${JSON.stringify(assets)};\n`);
}
