import { useEffect, useState } from "react";
import type { ProgressEvent } from "@/lib/run/vocabulary";

export type NumberedEvent = ProgressEvent & { id: number };

const RELOAD_AFTER_REFUSAL_MS = 5000;

/** The run's progress so far. When the run ends the page is loaded again, and is then the report. */
export function useProgress(eventsUrl: string, known: NumberedEvent[]): NumberedEvent[] {
  const [events, setEvents] = useState(known);
  useEffect(() => {
    const source = new EventSource(eventsUrl);
    let reload: number | undefined;
    source.onmessage = ({ data, lastEventId }) => {
      const event: NumberedEvent = { ...JSON.parse(data), id: Number(lastEventId) };
      setEvents((seen) => (seen.some(({ id }) => id === event.id) ? seen : [...seen, event]));
    };
    source.addEventListener("finished", () => {
      source.close();
      window.location.reload();
    });
    // A dropped connection resumes by itself; one that the server refused does not.
    source.onerror = () => {
      if (source.readyState === EventSource.CLOSED)
        reload = window.setTimeout(() => window.location.reload(), RELOAD_AFTER_REFUSAL_MS);
    };
    return () => {
      source.close();
      window.clearTimeout(reload);
    };
  }, [eventsUrl]);
  return events;
}
