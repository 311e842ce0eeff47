import { spawn } from "node:child_process";
import { once } from "node:events";
import { ROOT } from "@/scripts/support/project.mjs";
import { isolatedEnv } from "./processes";
import { eventually } from "./programs";

/** `npm start` on the existing build, in a process group of its own, as a terminal runs it. */
export function npmStart(env) {
  const npm = spawn("npm", ["start", "--", "--no-build"], { cwd: ROOT, env: isolatedEnv(env), detached: true });
  let output = "";
  for (const stream of [npm.stdout, npm.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  // Every descendant holds the same pipes, so they close when the last has gone.
  let gone = false;
  const allGone = once(npm, "close").then(([status]) => {
    gone = true;
    return status;
  });
  return {
    allGone,
    output: () => output,
    async ready() {
      await eventually(() => gone || output.includes("Ctrl-C"));
      if (gone) throw new Error(`npm start ended:\n${output}`);
    },
    killNpm: () => npm.kill("SIGKILL") && allGone,
    signalAll(signal) {
      if (!gone) process.kill(-npm.pid, signal);
      return allGone;
    },
  };
}
