import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A secret for a local run, made once and kept, so that sessions and encrypted values survive a restart. */
export function localSecret(dataDir: string): string {
  const path = join(/* turbopackIgnore: true */ dataDir, "auth-secret");
  if (!existsSync(/* turbopackIgnore: true */ path)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(path, randomBytes(32).toString("hex"), { mode: 0o600 });
  }
  return readFileSync(/* turbopackIgnore: true */ path, "utf8").trim();
}
