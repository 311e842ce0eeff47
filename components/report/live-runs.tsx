import type { ReactElement } from "react";
import { Badge, Disclosure, Notice, Section } from "@/components/ui";
import { outcomeTitle, TASK_TITLES, testOrderTitle } from "@/lib/report/live-runs";
import type { RunDocument } from "@/lib/run/document";
import type { LiveRun } from "@/lib/run/live-run";
import { Screenshot } from "./screenshot";
import type { ImageUrl } from "./sources";

function Fact({ name, lines }: { name: string; lines: readonly string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <div>
      <dt className="text-muted text-sm">{name}</dt>
      <dd className="wrap-anywhere whitespace-pre-line">{lines.join("\n")}</dd>
    </div>
  );
}

function cartLines({ cart }: LiveRun): string[] {
  if (!cart) return ["We read none."];
  if (cart.lines.length === 0) return ["It was empty."];
  return cart.subtotal ? [...cart.lines, `Subtotal: ${cart.subtotal} ${cart.currency ?? ""}`] : cart.lines;
}

interface TaskCardProps {
  run: LiveRun;
  id: string;
  imageUrl: ImageUrl;
  device: RunDocument["device"];
}

function TaskCard({ run, id, imageUrl, device }: TaskCardProps): ReactElement {
  const tone = run.passed ? "good" : run.failure_class === "harness_stop" ? "neutral" : "bad";
  const picture = run.screenshot && imageUrl(run.screenshot);
  const steps = run.steps.map(({ summary, refused }, place) => `${place + 1}. ${refused ? "Refused: " : ""}${summary}`);
  return (
    <Disclosure
      summary={TASK_TITLES[run.task]}
      aside={<Badge tone={tone}>{outcomeTitle(run)}</Badge>}
      open={tone === "bad"}
    >
      <p className="wrap-anywhere font-medium">{run.summary}</p>
      <div className={`grid grid-cols-1 items-start gap-5 ${picture ? "md:grid-cols-2" : ""}`}>
        <dl className="min-w-0 space-y-3">
          <Fact name="The task" lines={[run.instruction]} />
          <Fact name="The store's cart" lines={cartLines(run)} />
          <Fact name="Steps" lines={steps} />
          <Fact name="It had to ask its person" lines={run.asked} />
          <Fact
            name="A model's rating of intent (advisory)"
            lines={run.intent ? [`${run.intent.rating} of 1. ${run.intent.reason}`] : []}
          />
          <Fact name="Driver" lines={[run.driver_label]} />
          <Fact name="Network profile" lines={[run.network_profile]} />
        </dl>
        {picture && (
          <div className="overflow-hidden rounded-lg border border-line">
            <Screenshot
              id={id}
              src={picture}
              label="Where the task ended, with personal details masked"
              box={null}
              device={device}
            />
          </div>
        )}
      </div>
    </Disclosure>
  );
}

export function LiveRunsSection({ run, imageUrl }: { run: RunDocument; imageUrl: ImageUrl }): ReactElement | null {
  const { live_runs: runs = [], deep } = run;
  const order = deep?.test_order;
  if (runs.length === 0 && !order) return null;
  return (
    <Section
      id="live-runs"
      title="Shopping tasks"
      lead="Each task goes as far as payment, and is judged on what your cart held. “Our limit” costs you nothing."
    >
      {order && (
        <Notice tone={order.status === "placed" ? "good" : "warn"} title={testOrderTitle(order)}>
          <p>{order.detail}</p>
        </Notice>
      )}
      <div className="space-y-3">
        {runs.map((live) => (
          <TaskCard key={live.task} run={live} id={`task-${live.task}`} imageUrl={imageUrl} device={run.device} />
        ))}
      </div>
    </Section>
  );
}
