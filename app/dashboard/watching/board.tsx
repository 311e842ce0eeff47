import type { ReactElement } from "react";
import { ALERTS_PATH, incidentPath, SUBSCRIPTION_PATH, storePath } from "@/components/account/paths";
import { AutoRefresh } from "@/components/commerce/auto-refresh";
import { Rows } from "@/components/commerce/rows";
import { ButtonLink, Section } from "@/components/ui";
import { HistoryStrip } from "@/components/watch/history";
import { STATES, StateBadge, timeAgo, timeBetween } from "@/components/watch/states";
import { journeyName } from "@/lib/report/incident";
import { counted } from "@/lib/report/wording";
import { settings } from "@/lib/service/settings";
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
  const links = (
    <>
      <ButtonLink href={ALERTS_PATH} variant="secondary">
        Alerts
      </ButtonLink>
      {settings().STRIPE_SECRET_KEY && (
        <ButtonLink href={SUBSCRIPTION_PATH} variant="secondary">
          Subscription
        </ButtonLink>
      )}
    </>
  );
  return (
    <Section title="Watched stores" id="watching" lead={summaryOf(watches)} actions={links}>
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
    <p className="wrap-anywhere col-span-full text-muted text-sm">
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
    <li className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-1.5 px-4 py-2.5 sm:px-5 lg:grid-cols-[1fr_11.5rem_13rem_11rem]">
      <a href={storePath(watch.store_id)} className="link wrap-anywhere justify-self-start font-medium">
        {watch.site}
      </a>
      <div className="max-lg:text-right">
        <StateBadge state={watch.state} />
      </div>
      <HistoryStrip walks={worst.walks} places={WALKS_IN_LIST} className="h-5 max-w-52" />
      <p className="text-right text-muted text-sm">{last ? timeAgo(last.ended_at) : "starting"}</p>
      <Trouble watch={watch} journey={worst} />
    </li>
  );
}
