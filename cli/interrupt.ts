import { EXIT } from "./exit-status";

const GRACE_MS = 5000;

/** Aborts on Ctrl-C or a request to end, so that the run can close its browser. A second one exits at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => {
    process.exitCode = EXIT.interrupted;
    if (controller.signal.aborted) process.exit();
    controller.abort(new Error("it was interrupted."));
    setTimeout(() => process.exit(), GRACE_MS).unref();
  };
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, interrupt);
  return controller.signal;
}
