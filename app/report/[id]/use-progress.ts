import { useEffect, useState } from "react";
import { canReachUs } from "@/components/ui/connection";
import type { ProgressEvent } from "@/lib/run/vocabulary";

export type NumberedEvent = ProgressEvent & { id: number };

const RETRY_MS = 3000;

interface Progress {
  events: NumberedEvent[];
  /** No request of ours gets through, whatever the browser believes of its connection. */
  cutOff: boolean;
}

/** The run's progress so far. When the run ends the page is loaded again, and is then the report. */
export function useProgress(eventsUrl: string, known: NumberedEvent[]): Progress {
  const [events, setEvents] = useState(known);
  const [cutOff, setCutOff] = useState(false);
  useEffect(() => {
    const source = new EventSource(eventsUrl);
    let retry: number | undefined;
    async function reloadOnceReachable(): Promise<void> {
      if (await canReachUs()) return window.location.reload();
      setCutOff(true);
      retry = window.setTimeout(reloadOnceReachable, RETRY_MS);
    }
    source.onopen = () => setCutOff(false);
    source.onmessage = ({ data, lastEventId }) => {
      const event: NumberedEvent = { ...JSON.parse(data), id: Number(lastEventId) };
      setEvents((seen) => (seen.some(({ id }) => id === event.id) ? seen : [...seen, event]));
    };
    source.addEventListener("finished", () => {
      source.close();
      return reloadOnceReachable();
    });
    // A dropped connection resumes by itself; one that the server refused does not.
    source.onerror = async () => {
      if (source.readyState === EventSource.CLOSED) retry = window.setTimeout(reloadOnceReachable, RETRY_MS);
      else setCutOff(!(await canReachUs()) && source.readyState !== EventSource.OPEN);
    };
    return () => {
      source.close();
      window.clearTimeout(retry);
    };
  }, [eventsUrl]);
  return { events, cutOff };
}
