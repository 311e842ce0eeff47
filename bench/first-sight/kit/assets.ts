import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { build } from "esbuild";
import { status } from "./replies";
import type { Routes } from "./server";

const ROOT = join(import.meta.dirname, "..");
const PACKAGES = join(ROOT, "node_modules");
const LOCK = join(ROOT, "package-lock.json");
const BROWSER_KIT = ["browser.js", "react.js"].map((file) => join(import.meta.dirname, file));
const TYPES: Record<string, string> = { ".css": "text/css", ".js": "text/javascript; charset=utf-8" };
const PHOTO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#e4ded3"/><circle cx="4.5" cy="4.5" r="2" fill="#a39782"/></svg>`;

function digest(files: string[]): string {
  return files
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
}

/** Installs the stores' libraries, unless those of this lock file are there. */
export function installLibraries(): void {
  const stamp = join(PACKAGES, `.installed-${digest([LOCK])}`);
  if (existsSync(stamp)) return;
  execFileSync("npm", ["ci", "--ignore-scripts"], { cwd: ROOT, stdio: "inherit" });
  writeFileSync(stamp, "");
}

async function bundle(client: string): Promise<string> {
  const folder = join(ROOT, ".cache", digest([client, LOCK, import.meta.filename, ...BROWSER_KIT]));
  if (existsSync(join(folder, "app.js"))) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "app.css"), "");
  await build({
    absWorkingDir: ROOT,
    entryPoints: { app: client },
    outdir: folder,
    bundle: true,
    minify: true,
    jsx: "automatic",
    tsconfigRaw: {},
    alias: { vue: "vue/dist/vue.esm-bundler.js" },
    loader: { ".woff": "dataurl", ".woff2": "dataurl", ".svg": "dataurl", ".png": "dataurl" },
    logLevel: "error",
  });
  return folder;
}

function file(path: string): Response {
  if (!existsSync(path)) return status(404, "");
  const type = TYPES[extname(path)] ?? "application/octet-stream";
  return new Response(readFileSync(path), { headers: { "content-type": type, "cache-control": "max-age=3600" } });
}

/** The files that every store has: a photo, its bundle if it has a client file, and any file of a package. */
export async function assetRoutes(client: string): Promise<Routes> {
  const folder = existsSync(client) ? await bundle(client) : undefined;
  return {
    "GET /robots.txt": () => status(200, "User-agent: *\nAllow: /\n", "text/plain"),
    "GET /assets/photo.svg": () => status(200, PHOTO, "image/svg+xml"),
    "GET /vendor/(?<path>[\\w@]*)": ({ data }) =>
      String(data.path).includes("..") ? status(404, "") : file(join(PACKAGES, String(data.path))),
    ...(folder && {
      "GET /assets/app.js": () => file(join(folder, "app.js")),
      "GET /assets/app.css": () => file(join(folder, "app.css")),
    }),
  };
}
