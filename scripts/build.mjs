import { ensureBuilt } from "./support/build-app.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { script } from "./support/project.mjs";

await script(async () => {
  await ensureInstalled();
  await ensureBuilt({ force: true });
});
