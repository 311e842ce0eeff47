import type { ReactElement } from "react";
import { Badge, Card, CodeBlock, Disclosure, Icon, Section, type Tone } from "@/components/ui";
import { TONE_ICON } from "@/components/ui/icon";
import { TONE_TEXT } from "@/components/ui/tone";
import { EDIT_ROBOTS } from "@/lib/checks/recipes/places";
import {
  optionalRobotsLines,
  ROUTE_STATES,
  ROUTES_TITLE,
  type RouteCard,
  routeCards,
  stateLabel,
} from "@/lib/report/routes";
import { counted } from "@/lib/report/wording";
import type { RunDocument } from "@/lib/run/document";

const TONES: Record<RouteCard["state"], Tone> = {
  reached: "good",
  blocked: "bad",
  not_tested: "neutral",
  not_offered: "neutral",
};

function Call({ name, sent, answer, ok }: RouteCard["calls"][number]): ReactElement {
  return (
    <li className="wrap-anywhere space-y-0.5 py-2 text-sm first:pt-0">
      <p className="flex items-center gap-1.5 font-medium font-mono">
        {!ok && <Icon name={TONE_ICON.bad} className={`size-3.5 ${TONE_TEXT.bad}`} />}
        {name}
      </p>
      {sent && <p className="font-mono text-muted text-xs">{sent}</p>}
      <p className={ok ? "" : TONE_TEXT.bad}>{answer}</p>
    </li>
  );
}

function Route({ card }: { card: RouteCard }): ReactElement {
  const { title, about, state, summary, calls, fix } = card;
  return (
    <Card
      id={`route-${card.route}`}
      title={title}
      aside={<Badge tone={TONES[state]}>{ROUTE_STATES[state]}</Badge>}
      className="break-inside-avoid"
    >
      <p className="-mt-3 mb-3 text-muted text-sm">{about}</p>
      {state === "blocked" && card.step && <p className={`mb-1 font-semibold ${TONE_TEXT.bad}`}>{stateLabel(card)}</p>}
      <p className="wrap-anywhere text-[0.9375rem]">{summary}</p>
      {fix && (
        <Disclosure look="flush" summary={`The fix: ${fix.title}`}>
          <ol className="list-decimal space-y-1.5 pl-5 text-[0.9375rem]">
            {fix.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </Disclosure>
      )}
      {calls.length > 0 && (
        <Disclosure look="flush" summary={`Our ${counted(calls.length, "call")}`}>
          <ol className="divide-y divide-line">
            {calls.map((call, place) => (
              <Call key={place} {...call} />
            ))}
          </ol>
        </Disclosure>
      )}
    </Card>
  );
}

export function RoutesSection({ run }: { run: RunDocument }): ReactElement | null {
  const cards = routeCards(run);
  if (cards.length === 0) return null;
  const isUntried = run.routes?.some(({ outcome }) => outcome === "not_tried");
  const lead = `A route counts as reached only when your cart, read back, held the product.${isUntried ? " To have the others tried, walk again with the trial of routes." : ""}`;
  return (
    <Section id="routes" title={ROUTES_TITLE} lead={lead}>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-3">
        {cards.map((card) => (
          <Route key={card.route} card={card} />
        ))}
      </div>
      {optionalRobotsLines(run).map(({ content }) => (
        <Disclosure key={content} summary="Optional: let our shopper press the button itself">
          <p>{EDIT_ROBOTS.shopify}</p>
          <CodeBlock label="Add to the end of robots.txt.liquid" code={content.trim()} />
          <p className="text-muted text-sm">
            These lines are built from your own file. They change nothing for other bots.
          </p>
        </Disclosure>
      ))}
    </Section>
  );
}
