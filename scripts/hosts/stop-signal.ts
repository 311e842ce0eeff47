/** Resolves at the first Ctrl-C or request to terminate. Later ones are ignored, as a terminal and npm each send one. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
}
