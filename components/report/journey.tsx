import type { ReactElement } from "react";
import { Disclosure, Icon, Notice, Section } from "@/components/ui";
import type { IconName } from "@/components/ui/icon";
import { walkOf } from "@/lib/report/assess";
import { type FrameMark, type JourneyFrame, journeyEnding, journeyFrames } from "@/lib/report/journey-frames";
import { counted } from "@/lib/report/wording";
import type { Journey, RunDocument } from "@/lib/run/document";
import { Screenshot } from "./screenshot";
import type { ImageUrl } from "./sources";
import { SpeedTables } from "./speed-tables";

const MARKS: Record<FrameMark, { icon: IconName | null; dot: string; frame: string }> = {
  passed: { icon: null, dot: "border border-edge", frame: "border-line" },
  reached: { icon: "check", dot: "bg-good text-surface", frame: "border-good ring-2 ring-good" },
  stopped: { icon: "cross", dot: "bg-bad text-surface", frame: "border-bad ring-2 ring-bad" },
  ended: { icon: "dash", dot: "bg-muted text-surface", frame: "border-edge ring-2 ring-edge" },
};

interface FrameProps {
  frame: JourneyFrame;
  number: number;
  imageUrl: ImageUrl;
  device: RunDocument["device"];
}

function Frame({ frame, number, imageUrl, device }: FrameProps): ReactElement {
  const { title, caption, move, mark } = frame;
  const look = MARKS[mark];
  const src = move.screenshot && imageUrl(move.screenshot);
  return (
    <li className="row-span-3 grid min-w-0 break-inside-avoid grid-cols-1 grid-rows-subgrid gap-y-2.5">
      <p className="flex items-center gap-2 font-medium text-sm leading-tight">
        <span className={`grid size-6 shrink-0 place-items-center rounded-full font-mono text-xs ${look.dot}`}>
          {look.icon ? <Icon name={look.icon} className="size-3" /> : number}
        </span>
        {title}
        {mark === "passed" && <span className="h-px flex-1 bg-edge/60" />}
      </p>
      <div className={`overflow-hidden rounded-md border bg-sunken ${look.frame}`}>
        {src ? (
          <Screenshot
            id={`frame-${number}`}
            src={src}
            label={move.summary}
            box={move.control?.box ?? null}
            device={device}
          />
        ) : (
          <p className="grid aspect-[1280/900] place-items-center p-3 text-center text-muted text-sm">
            {move.screenshot ? "This picture is no longer kept" : "No picture was taken"}
          </p>
        )}
      </div>
      <p className="wrap-anywhere line-clamp-2 self-start text-muted text-xs leading-snug sm:line-clamp-4 sm:text-sm">
        {caption}
      </p>
    </li>
  );
}

const COLUMNS: Record<number, string> = {
  4: "md:grid-cols-4 print:grid-cols-4",
  5: "lg:grid-cols-5",
  7: "lg:grid-cols-4",
  8: "lg:grid-cols-4",
};

/** A region that scrolls must be reachable by keyboard. */
const SCROLLS = { role: "region", "aria-label": "Pictures of the journey", tabIndex: 0 };

export function JourneyStrip({ run, imageUrl }: { run: RunDocument; imageUrl: ImageUrl }): ReactElement {
  const frames = journeyFrames(run).map((frame, index) => ({ frame, number: index + 1 }));
  const columns = COLUMNS[frames.length] ?? "";
  return (
    // On a phone the strip scrolls sideways, and opens at its end: the reversed row starts there.
    <div className="max-sm:flex max-sm:flex-row-reverse max-sm:overflow-x-auto max-sm:p-0.5" {...SCROLLS}>
      <ol
        className={`grid gap-x-4 gap-y-6 max-sm:mr-auto max-sm:shrink-0 max-sm:auto-cols-[9rem] max-sm:grid-flow-col max-sm:grid-rows-[auto_auto_auto] max-sm:gap-y-0 sm:grid-cols-3 ${columns}`}
      >
        {frames.map(({ frame, number }) => (
          <Frame key={number} frame={frame} number={number} imageUrl={imageUrl} device={run.device} />
        ))}
      </ol>
    </div>
  );
}

export function MoveLog({ steps }: Pick<Journey, "steps">): ReactElement | null {
  if (steps.length === 0) return null;
  const start = Date.parse(steps[0]?.at ?? "");
  return (
    <Disclosure
      summary="Every move, in order"
      aside={<span className="text-muted text-sm">{counted(steps.length, "move")}</span>}
    >
      <ol className="space-y-2.5 text-sm">
        {steps.map((move) => (
          <li key={`${move.at} ${move.summary}`} className="flex gap-4">
            <span className="w-14 shrink-0 text-right font-mono text-muted">
              {((Date.parse(move.at) - start) / 1000).toFixed(1)} s
            </span>
            <span className="wrap-anywhere min-w-0">
              {move.summary} <span className="block text-muted text-xs">{move.url}</span>
            </span>
          </li>
        ))}
      </ol>
    </Disclosure>
  );
}

function WhyItStopped({ run }: { run: RunDocument }): ReactElement | null {
  const stop = run.journey?.stop;
  if (!stop) return null;

  const policy = run.checks.find(({ result }) => result === "platform_protocol_path");
  const blameless = journeyEnding(run) !== "stopped";
  return (
    <Notice tone={blameless ? "neutral" : "bad"} title={blameless ? "Why we went no further" : "Why it stopped"}>
      <p className="wrap-anywhere max-sm:text-sm">{policy?.evidence ?? stop.detail}</p>
    </Notice>
  );
}

export function JourneySection({
  run: whole,
  imageUrl,
}: {
  run: RunDocument;
  imageUrl: ImageUrl;
}): ReactElement | null {
  const run = walkOf(whole);
  const { journey } = run;
  if (!journey || (journey.steps.length === 0 && !journey.stop)) return null;
  const { steps } = journey;
  return (
    <Section
      id="journey"
      title="The shopper's journey"
      lead={
        <span className="max-sm:sr-only">What our browser saw. An orange outline marks the control that it used.</span>
      }
    >
      {steps.length > 0 && <JourneyStrip run={run} imageUrl={imageUrl} />}
      <WhyItStopped run={run} />
      <SpeedTables run={run} />
    </Section>
  );
}
