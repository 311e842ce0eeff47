import type { ReactElement } from "react";
import { Badge, Disclosure, Icon, Section } from "@/components/ui";
import { TONE_ICON } from "@/components/ui/icon";
import { TONE_TEXT } from "@/components/ui/tone";
import { type CheckGroup, checkGroups, type Standing, standingOf } from "@/lib/report/assess";
import { correctionNote } from "@/lib/report/corrections";
import { checkFacts } from "@/lib/report/deep";
import { checkTitle, counted, formatDateTime, formatScore, resultLabel } from "@/lib/report/wording";
import type { Check } from "@/lib/run/check";
import type { RunDocument } from "@/lib/run/document";
import { Coverage } from "./deep";
import { MoveLog } from "./journey";
import { STANDING_TONES, scoreTone } from "./tones";
import { SectionScores } from "./verdict";

const STANDING_WORDS: Record<Standing, string> = {
  passed: "passed",
  failed: "to fix",
  advice: "to look at",
  untested: "not tested",
};

function tallyLine(checks: readonly Check[]): string {
  return Object.entries(STANDING_WORDS)
    .map(([standing, words]) => ({ words, count: checks.filter((check) => standingOf(check) === standing).length }))
    .flatMap(({ words, count }) => (count > 0 ? [`${count} ${words}`.replaceAll(" ", "\u00a0")] : []))
    .join(" · ");
}

function CheckRow({ run, check }: { run: RunDocument; check: Check }): ReactElement {
  const correction = correctionNote(run, check.id);
  const tone = STANDING_TONES[standingOf(check)];
  return (
    <li className="flex break-inside-avoid gap-3 py-3.5 first:pt-0 last:pb-0">
      <Icon name={TONE_ICON[tone]} className={`mt-1 size-4 ${TONE_TEXT[tone]}`} />
      <div className="min-w-0 flex-1 space-y-1">
        <p className="flex flex-wrap items-baseline justify-between gap-x-4">
          <span className="font-medium">{checkTitle(check.id)}</span>
          <span className={`text-sm ${TONE_TEXT[tone]}`}>
            {resultLabel(check)}
            {correction && <span className="text-ink"> · {correction}</span>}
            {check.weight === 0 && <span className="text-muted"> · not scored</span>}
          </span>
        </p>
        <p className="wrap-anywhere max-w-3xl text-[0.9375rem]">{check.evidence}</p>
        <p className="wrap-anywhere text-muted text-xs">
          {[checkFacts(check), check.url, formatDateTime(check.verified_at)].filter(Boolean).join(" · ")}
        </p>
      </div>
    </li>
  );
}

function Group({ run, group }: { run: RunDocument; group: CheckGroup }): ReactElement {
  const summary = (
    <>
      {group.title}{" "}
      <span className="font-normal text-muted text-sm max-sm:block sm:ml-2">{tallyLine(group.checks)}</span>
    </>
  );
  const score = group.showsScore && <Badge tone={scoreTone(group.score)}>{formatScore(group.score)}</Badge>;
  return (
    <Disclosure summary={summary} aside={score}>
      <ul className="divide-y divide-line">
        {group.checks.map((check) => (
          <CheckRow key={`${check.id} ${check.url}`} run={run} check={check} />
        ))}
      </ul>
    </Disclosure>
  );
}

function coverageLine(run: RunDocument): string {
  const untested = run.checks.filter((check) => standingOf(check) === "untested").length;
  const tested = `We tested ${run.checks.length - untested} of ${counted(run.checks.length, "thing")}.`;
  return untested > 0 ? `${tested} What we could not test counts neither for you nor against you.` : tested;
}

export function CheckedSection({ run }: { run: RunDocument }): ReactElement {
  const groups = checkGroups(run);
  return (
    <Section id="checked" title="Everything we checked" lead={coverageLine(run)}>
      {run.status === "complete" && <SectionScores run={run} />}
      <Coverage deep={run.deep} />
      <div className="space-y-2.5">
        {groups
          .filter((group) => group.checks.length > 0)
          .map((group) => (
            <Group key={group.id} run={run} group={group} />
          ))}
        <MoveLog steps={run.journey?.steps ?? []} />
      </div>
    </Section>
  );
}
