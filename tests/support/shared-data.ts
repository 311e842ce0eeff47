import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Public test data lives beside the project and is never copied into it. */
export function sharedData(relativePath) {
  const path = fileURLToPath(new URL(`../../../shared/${relativePath}`, import.meta.url));
  const missing = !existsSync(path);
  if (missing) console.warn(`Skipping the tests that read ../shared/${relativePath}: it is missing.`);
  return { path, missing };
}
