import { ensureGenerated } from "./support/build-app.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { importSource, loadEnvFile, script } from "./support/project.mjs";

await script(async () => {
  loadEnvFile();
  await ensureInstalled().then(ensureGenerated);
  const { DATABASE_URL } = (await importSource("lib/service/settings/index.ts")).settings();
  if (!DATABASE_URL) throw new Error("Set DATABASE_URL. The embedded database is migrated by `npm start`.");
  const applied = await (await importSource("lib/service/database/migrate.ts")).migrate(DATABASE_URL);
  console.log(applied.length > 0 ? `Applied ${applied.join(", ")}.` : "The database is up to date.");
});
