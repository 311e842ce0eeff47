import type { ReactElement } from "react";
import { incidentPath, SUBSCRIPTION_PATH, storePath } from "@/components/account/paths";
import { AutoRefresh } from "@/components/commerce/auto-refresh";
import { Rows } from "@/components/commerce/rows";
import { Section } from "@/components/ui";
import { HistoryStrip } from "@/components/watch/history";
import { paletteOf, STATES, StateBadge, timeAgo, timeBetween } from "@/components/watch/states";
import { journeyName } from "@/lib/report/incident";
import { counted } from "@/lib/report/wording";
import { JOURNEY_STATES, type JourneyView, type WatchView } from "@/lib/service/watches/schemas";
import { WALKS_IN_LIST } from "@/lib/service/watches/view";

function summaryOf(watches: WatchView[]): string {
  const counts = JOURNEY_STATES.flatMap((state) => {
    const count = watches.filter((watch) => watch.state === state).length;
    return count > 0 ? [`${count} ${STATES[state].counted}`] : [];
  });
  return `${counted(watches.length, "store")}: ${counts.join(", ")}.`;
}

export function WatchBoard({ watches }: { watches: WatchView[] }): ReactElement {
  return (
    <Section title="Watched stores" id="watching" lead={summaryOf(watches)}>
      <AutoRefresh seconds={30} />
      <Rows>
        {watches.map((watch) => (
          <WatchRow key={watch.store_id} watch={watch} />
        ))}
      </Rows>
    </Section>
  );
}

/** Only what needs the owner gets a second line, so that fifty working stores stay a short list. */
function Trouble({ watch, journey }: { watch: WatchView; journey: JourneyView }): ReactElement | null {
  const { open_incident: incident, walks, state } = journey;
  if (state === "reached" || state === "waiting") return null;
  const which = watch.journeys.length > 1 && `${journeyName(journey)}: `;
  return (
    <p className="wrap-anywhere basis-full text-muted text-sm">
      {state === "paused" ? (
        <a href={SUBSCRIPTION_PATH}>Not paid for, so not walked</a>
      ) : (
        <>
          {which}
          {incident?.headline ?? walks[0]?.headline}{" "}
          {incident && <a href={incidentPath(incident.id)}>Blocked for {timeBetween(incident.started_at, null)}</a>}
        </>
      )}
    </p>
  );
}

function WatchRow({ watch }: { watch: WatchView }): ReactElement | null {
  const worst = watch.journeys.find(({ state }) => state === watch.state);
  if (!worst) return null;
  const [last] = worst.walks;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1.5 px-4 py-2.5 sm:px-5">
      <p className="flex min-w-0 basis-full flex-wrap items-baseline justify-between gap-x-4 md:flex-1">
        <a href={storePath(watch.store_id)} className="link wrap-anywhere font-medium">
          {watch.site}
        </a>
        <span className="text-muted text-sm">{last && timeAgo(last.ended_at)}</span>
      </p>
      <HistoryStrip
        walks={worst.walks}
        places={WALKS_IN_LIST}
        className={`h-5 flex-1 md:w-52 md:flex-none ${paletteOf(watch.state)}`}
      />
      <div className="w-44 text-right">
        <StateBadge state={watch.state} />
      </div>
      <Trouble watch={watch} journey={worst} />
    </li>
  );
}
