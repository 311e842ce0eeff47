import { useSyncExternalStore } from "react";

function subscribe(changed: () => void): () => void {
  const ended = new AbortController();
  for (const event of ["online", "offline"]) window.addEventListener(event, changed, { signal: ended.signal });
  return () => ended.abort();
}

export function useOffline(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => !navigator.onLine,
    () => false,
  );
}

/** Asked before a page loads itself again: with no connection, the browser would put its own error in its place. */
export function canReachUs(): Promise<boolean> {
  return fetch("/icon.svg", { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
}
