import { parseArgs } from "node:util";
import { ensureBuilt, ensureGenerated } from "./support/build-app.mjs";
import { followNpm } from "./support/follow-npm.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { importSource, loadEnvFile, script } from "./support/project.mjs";

await script(async () => {
  const flag = { type: "boolean", default: false };
  const { values } = parseArgs({ options: { dev: flag, "no-worker": flag, "no-build": flag } });
  followNpm();
  loadEnvFile();
  if (!values["no-build"]) await ensureInstalled();
  // A wrong setting is named now, not after the build.
  (await importSource("lib/service/settings/index.ts")).settings();
  if (!values["no-build"]) await (values.dev ? ensureGenerated() : ensureBuilt());
  await (await importSource("scripts/hosts/serve.ts")).serve({ dev: values.dev, worker: !values["no-worker"] });
});
