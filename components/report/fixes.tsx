import type { ReactElement } from "react";
import { CopyButton, Notice, Section } from "@/components/ui";
import { developerBrief } from "@/lib/report/brief";
import { correctedFixes } from "@/lib/report/corrections";
import { type FixCard, fixCards } from "@/lib/report/fix-cards";
import { saleRisks } from "@/lib/report/sale-risks";
import type { RunDocument } from "@/lib/run/document";
import { AdvisedFix, ScoredFix } from "./fix-card";
import type { SiteUrl } from "./sources";

function isScored(card: FixCard): boolean {
  return card.checks.some((check) => check.weight > 0 && check.result !== "warn");
}

function leadFor(run: RunDocument, scored: number): string | undefined {
  if (run.status !== "complete") return "From what we could test before the run ended.";
  return scored <= 1 ? undefined : `${scored} fixes, the most valuable first.`;
}

export function FixesSection({ run, siteUrl }: { run: RunDocument; siteUrl: SiteUrl }): ReactElement | null {
  const cards = fixCards(run);
  const corrected = correctedFixes(run);
  const complete = run.status === "complete";
  if (cards.length === 0 && !complete) return null;
  // What would cost a sale is never folded away, though it may win no points.
  const risks = saleRisks(run).map(({ check }) => check);
  const scored = cards.filter((card) => isScored(card) || card.checks.some((check) => risks.includes(check)));
  const advice = cards.filter((card) => !scored.includes(card));
  const copyAll = cards.length > 0 && (
    <CopyButton text={developerBrief(run)} size="normal">
      Copy all as a brief for a developer
    </CopyButton>
  );
  return (
    <Section id="fixes" title="What to fix" lead={leadFor(run, scored.length)}>
      {corrected.map((line) => (
        <Notice key={line}>{line}</Notice>
      ))}
      {scored.length === 0 && corrected.length === 0 && complete && (
        <p className="text-muted">
          No scored check that we could test fell short.
          {run.verdict.checkout !== "reached" && " That does not show that an agent can buy."}
        </p>
      )}
      {scored.map((card, index) => (
        <ScoredFix key={card.id} card={card} number={index + 1} siteUrl={siteUrl} />
      ))}
      {advice.length > 0 && (
        <div className="space-y-2.5 pt-3">
          <h3 className="font-semibold">
            Also worth doing <span className="font-normal text-muted">(these do not change your score)</span>
          </h3>
          {advice.map((card) => (
            <AdvisedFix key={card.id} card={card} siteUrl={siteUrl} />
          ))}
        </div>
      )}
      {copyAll}
    </Section>
  );
}
