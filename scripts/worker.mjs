import { parseArgs } from "node:util";
import { ensureGenerated } from "./support/build-app.mjs";
import { followNpm } from "./support/follow-npm.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { importSource, loadEnvFile, script } from "./support/project.mjs";

await script(async () => {
  const { values } = parseArgs({ options: { "no-build": { type: "boolean" } } });
  followNpm();
  loadEnvFile();
  if (!values["no-build"]) await ensureInstalled().then(ensureGenerated);
  await (await importSource("scripts/hosts/work.ts")).work();
});
