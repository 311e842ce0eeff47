import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { log } from "@/lib/service/log";
import { SECOND } from "@/lib/service/time";

export interface Child {
  /** Rejects if the child ends before it first says that it is ready. */
  ready: Promise<void>;
  stop(): Promise<void>;
}

/** Runs a script, and starts it again when it dies. Its channel closes when this process dies, and then it exits. */
export function superviseChild(script: string, args: string[], env: NodeJS.ProcessEnv): Child {
  let child: ChildProcess;
  let restart: NodeJS.Timeout | undefined;
  let state: "starting" | "serving" | "stopping" = "starting";

  const ready = new Promise<void>((resolve, reject) => {
    function start(): void {
      child = fork(script, args, { env });
      child.once("message", () => {
        if (state === "starting") state = "serving";
        resolve();
      });
      child.once("exit", (status, signal) => {
        if (state === "starting") reject(new Error(`${script} could not start.`));
        if (state !== "serving" || status === 0) return;
        log.error({ script, status, signal }, "A process died, and is being started again");
        restart = setTimeout(start, SECOND);
      });
    }
    start();
  });

  return {
    ready,
    async stop() {
      state = "stopping";
      clearTimeout(restart);
      if (child.kill()) await once(child, "exit");
    },
  };
}
