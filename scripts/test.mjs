import { ensureBuilt, ensureGenerated } from "./support/build-app.mjs";
import { followNpm } from "./support/follow-npm.mjs";
import { ensureInstalled } from "./support/install.mjs";
import { exitStatusOf, importSource, script } from "./support/project.mjs";

/** One cluster for the whole run, where PostgreSQL is installed; each test file makes a database in it. */
async function startCluster() {
  const { postgresProgram, startPostgres } = await importSource("tests/support/postgres.ts");
  return postgresProgram("initdb") ? startPostgres() : null;
}

await script(async () => {
  const vitestArguments = process.argv.slice(2);
  followNpm();
  await ensureInstalled();
  // When only some tests are asked for, one that needs the app builds it.
  await (vitestArguments.some((argument) => !argument.startsWith("-")) ? ensureGenerated() : ensureBuilt());
  const cluster = await startCluster();
  const env = { ...process.env, TEST_POSTGRES_URL: cluster?.url };
  const command = ["node_modules/vitest/vitest.mjs", "run", ...vitestArguments];
  process.exitCode = await exitStatusOf(process.execPath, command, { env });
  await cluster?.close();
});
