import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@/scripts/support/project.mjs";

const APP = join(ROOT, "app");
const METHODS = /^export (?:const|(?:async )?function) (GET|POST|PUT|PATCH|DELETE)\b/gm;

function filesNamed(name) {
  const files = readdirSync(APP, { recursive: true }).map((file) => `/${file.replaceAll("\\", "/")}`);
  return files
    .filter((file) => file.endsWith(`/${name}`))
    .map((file) => ({ file, path: file.slice(0, -name.length - 1) || "/" }));
}

/** Every route handler in the source, as `GET /api/runs/[id]`. */
export function routesInSource() {
  return filesNamed("route.ts").flatMap(({ file, path }) =>
    [...readFileSync(join(APP, file), "utf8").matchAll(METHODS)].map(([, method]) => `${method} ${path}`),
  );
}

export function pagesInSource() {
  return filesNamed("page.tsx").map(({ path }) => `GET ${path}`);
}
