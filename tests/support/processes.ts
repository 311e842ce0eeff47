import { fork } from "node:child_process";
import { once } from "node:events";
import { ROOT } from "@/scripts/support/project.mjs";

const PRELOAD = new URL("./app-preload.mjs", import.meta.url).href;
const INHERITED = /^(PATH|HOME|TMPDIR|TEMP|TMP|SystemRoot|CHROMIUM_PATH|NEXT_DIST_DIR)$/i;

/** Neither the developer's variables nor their `.env` may reach a test's app. */
export function isolatedEnv(env) {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  return { ...Object.fromEntries(inherited), IGNORE_ENV_FILE: "1", __NEXT_PROCESSED_ENV: "true", ...env };
}

/** Starts one of the product's processes. It exits by itself if this one dies. */
export function startProcess(script, args, env, { hosts = {}, execArgv = [] } = {}) {
  const child = fork(script, args, {
    cwd: ROOT,
    env: isolatedEnv({ NODE_ENV: "production", TEST_HOSTS: JSON.stringify(hosts), ...env }),
    execArgv: ["--import", PRELOAD, ...execArgv],
    silent: true,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  const exited = once(child, "close");
  const ready = Promise.race([
    once(child, "message"),
    exited.then(() => Promise.reject(new Error(`${script} ended before it was ready:\n${output}`))),
  ]);
  ready.catch(() => {});
  return {
    child,
    ready,
    output: () => output,
    /** Resolves with the exit status. */
    async close(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

export function startWebProcess(env, options) {
  return startProcess("scripts/hosts/web.mjs", [], env, options);
}

export function startWorkerProcess(env, options) {
  return startProcess("scripts/worker.mjs", ["--no-build"], env, options);
}
