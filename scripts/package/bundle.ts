import { join } from "node:path";
import { build, type Rolldown } from "tsdown";

/** These find their own files at run time, or are large and loaded late. Everything else is bundled, for a quick start. */
const INSTALLED = /^(piscina|@sparticuz\/chromium|@modelcontextprotocol\/sdk|ai|@ai-sdk\/[^/]+|react|react-dom)(\/|$)/;

const PACKAGE_FOLDER = /^[^\0]*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

const REQUIRED = "\0required-playwright";

/** To `import` Playwright, Node first searches all its code for exports, which takes a tenth of a short walk. */
const requirePlaywright: Rolldown.Plugin = {
  name: "require-playwright",
  resolveId: { order: "pre", handler: (id) => (id === "playwright-core" ? REQUIRED : null) },
  load: (id) =>
    id === REQUIRED
      ? 'import { createRequire } from "node:module"; export const { chromium } = createRequire(import.meta.url)("playwright-core");'
      : null,
};

interface Imports {
  installed: Set<string>;
  bundledFolders: Set<string>;
}

export async function bundleCode(outDir: string): Promise<Imports> {
  const installed = new Set(["playwright-core"]);
  const isInstalled = (id: string): boolean => {
    const name = INSTALLED.exec(id)?.[1];
    if (name) installed.add(name);
    return name !== undefined;
  };
  const bundles = await build({
    ...sharedSettings(outDir),
    entry: { index: "lib/index.ts", cli: "cli/main.ts" },
    dts: false,
    // Parsing is a twentieth of a short walk. Names stay, for the sake of stack traces.
    minify: { compress: false, mangle: { keepNames: true } },
    plugins: [requirePlaywright],
    deps: { neverBundle: isInstalled, alwaysBundle: (id) => !isInstalled(id), onlyBundle: false },
    outputOptions: { chunkFileNames: "chunks/[name]-[hash].js" },
  });
  const modules = bundles
    .flatMap(({ chunks }) => chunks)
    .flatMap((chunk) => (chunk.type === "chunk" ? chunk.moduleIds : []));
  return { installed, bundledFolders: new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? [])) };
}

export async function bundleTypes(outDir: string): Promise<void> {
  await build({
    ...sharedSettings(outDir),
    entry: { index: "lib/index.ts" },
    clean: false,
    dts: { emitDtsOnly: true, incremental: false },
  });
}

/** The bundler would leave such an import in, to fail at a user's first walk. */
function failOnUnresolved(_level: string, { code, message }: { code?: string; message: string }): void {
  if (code === "UNRESOLVED_IMPORT") throw new Error(message);
}

function sharedSettings(outDir: string): Parameters<typeof build>[0] {
  // Silent, because `npm pack` prints the tarball's name on the same stream.
  return {
    config: false,
    cwd: join(import.meta.dirname, "../.."),
    outDir,
    platform: "node",
    target: "node20.19",
    fixedExtension: false,
    logLevel: "error",
    inputOptions: { onLog: failOnUnresolved },
  };
}
