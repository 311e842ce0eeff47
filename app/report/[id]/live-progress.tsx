"use client";

import type { ReactElement, ReactNode } from "react";
import { Card, Notice, Page } from "@/components/ui";
import { useOffline } from "@/components/ui/connection";
import type { Engine } from "@/lib/run/vocabulary";
import { type NumberedEvent, useProgress } from "./use-progress";

const ACTIVITIES: Record<Engine, { title: string; lead: string }> = {
  scan: { title: "Scanning your store", lead: "A scan usually takes a few seconds." },
  walk: { title: "Shopping your store", lead: "A walk takes two minutes at most, and places no order." },
  deep: { title: "Auditing your store", lead: "A deep audit takes several minutes." },
};

function Step({ current, children }: { current: boolean; children: ReactNode }): ReactElement {
  return (
    <li className={`flex gap-3 ${current ? "font-medium" : "text-muted"}`}>
      {current ? (
        <span className="mt-1 size-4 shrink-0 rounded-full border-2 border-line border-t-accent motion-safe:animate-spin" />
      ) : (
        <span className="mx-1 mt-2 size-2 shrink-0 rounded-full bg-accent" />
      )}
      <span className="wrap-anywhere min-w-0">{children}</span>
    </li>
  );
}

interface LiveProgressProps {
  engine: Engine;
  /** Such as "Walk of shop.example". */
  subject: string;
  started: boolean;
  known: NumberedEvent[];
  eventsUrl: string;
}

export function LiveProgress({ engine, subject, started, known, eventsUrl }: LiveProgressProps): ReactElement {
  const { events, cutOff } = useProgress(eventsUrl, known);
  const offline = useOffline();
  return (
    <Page width="text" eyebrow={subject} {...ACTIVITIES[engine]}>
      <noscript>
        <meta httpEquiv="refresh" content="3" />
      </noscript>
      {(offline || cutOff) && (
        <Notice tone="warn" role="status" title={offline ? "You are offline" : "This page cannot reach us"}>
          The test goes on without you. This page will catch up when the connection is back.
        </Notice>
      )}
      <Card>
        <div role="log" aria-label="Progress">
          <ol className="space-y-3">
            {events.length === 0 && <Step current>{started ? "Starting" : "Waiting for its turn"}</Step>}
            {events.map((event) => (
              <Step key={event.id} current={event === events.at(-1)}>
                {event.message}
              </Step>
            ))}
          </ol>
        </div>
      </Card>
      <p className="text-muted text-sm">
        The report will appear here by itself. You can close this page and come back to the same address.
      </p>
    </Page>
  );
}
