import { readFileSync } from "node:fs";

const CHECK_MS = 200;

/** Our parent and, on Linux, its parent: Debian's shell stays between npm and its script, and outlives npm. */
function ancestors() {
  try {
    const [, name, parent] = /\((.*)\) \S (\d+)/s.exec(readFileSync(`/proc/${process.ppid}/stat`, "utf8"));
    return /^(sh|dash|bash)$/.test(name) ? `${process.ppid} ${parent}` : `${process.ppid}`;
  } catch {
    return `${process.ppid}`;
  }
}

/** Stops this process when the npm that started it dies, however it dies, so that nothing keeps the port and the data. */
export function followNpm() {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // Until a host listens for them, exiting is what ends an install or a build that is under way.
    process.on(signal, () => process.listenerCount(signal) === 1 && process.exit(1));
  }
  if (!process.env.npm_lifecycle_event) return;
  const first = ancestors();
  const timer = setInterval(() => {
    if (ancestors() === first) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, CHECK_MS).unref();
}
