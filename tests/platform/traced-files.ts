import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { buildFolder } from "@/scripts/support/build-app.mjs";
import { ROOT } from "@/scripts/support/project.mjs";

/** What a serverless deployment ships for one built entry, such as `app/api/execute/route.js`, from the project's folder. */
export function tracedFiles(entry) {
  const path = join(ROOT, buildFolder(), "server", entry);
  const { files } = JSON.parse(readFileSync(`${path}.nft.json`, "utf8"));
  return [...new Set([path, ...files].map((file) => relative(ROOT, resolve(dirname(path), file))))];
}
