import { existsSync } from "node:fs";
import { ensureInstalled } from "./support/install.mjs";
import { importSource, script } from "./support/project.mjs";

const { npm_lifecycle_event: event, npm_command: command } = process.env;

await script(async () => {
  // npm runs `prepare` to pack and to install from git, but also after any install of the web app.
  const followsInstall = event === "prepare" && command !== "pack" && command !== "publish";
  if (followsInstall && (command === "ci" || !existsSync("node_modules/tsdown"))) return;
  if (!followsInstall) await ensureInstalled();
  await importSource("scripts/package/build.ts");
});
