/** Next.js calls this as a server starts: a deployment with a wrong setting fails there, and names it. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    (await import("@/lib/service/settings")).settings();
    (await import("@/lib/engine/reading/read")).readInThreadsFrom(1);
  }
}
