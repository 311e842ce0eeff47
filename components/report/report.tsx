import type { ReactElement, ReactNode } from "react";
import { Container } from "@/components/ui";
import { assess, walkOf } from "@/lib/report/assess";
import { reportNotices } from "@/lib/report/notices";
import type { RunDocument } from "@/lib/run/document";
import { AboutSection } from "./about";
import { ChangesSection } from "./changes";
import { CheckedSection } from "./checked";
import { Coverage, ProtocolsSection, ReviewSection } from "./deep";
import { FixesSection } from "./fixes";
import { JourneySection } from "./journey";
import { LiveRunsSection } from "./live-runs";
import { Notices, RunNotes } from "./notices";
import type { ImageUrl, SiteUrl } from "./sources";
import { TracesSection } from "./traces";
import { SectionScores, Verdict } from "./verdict";

/** What only the host knows. */
export interface ReportSlots {
  /** Under the first sentence: a refund, staleness, corrections. */
  notices?: ReactNode;
  /** After the fixes: the next audit to run. */
  nextStep?: ReactNode;
  downloads?: ReactNode;
  /** At the end: re-test, dispute, share. */
  actions?: ReactNode;
}

export interface ReportProps {
  run: RunDocument;
  previous?: RunDocument | null;
  imageUrl: ImageUrl;
  siteUrl: SiteUrl;
  slots?: ReportSlots;
}

/** The one report, for the site, report.html and the PDF. So every block is synchronous, with no hooks. */
export function Report({ run: stored, previous, imageUrl, siteUrl, slots = {} }: ReportProps): ReactElement {
  const run = assess(stored);
  // A dozen of them would push a deep audit's fixes far down, so there they come after.
  const traces = <TracesSection traces={run.traces} imageUrl={imageUrl} />;
  return (
    <Container className="space-y-14 py-8 sm:py-12 print:space-y-8 print:py-4">
      <div className="space-y-6">
        <Verdict run={run} />
        <Notices notices={reportNotices(run)} />
        {slots.notices}
        {run.status === "complete" && <SectionScores run={run} />}
        <Coverage deep={run.deep} />
      </div>
      <JourneySection run={walkOf(run)} imageUrl={imageUrl} />
      <RunNotes notes={run.notes} />
      {!run.deep && traces}
      <FixesSection run={run} siteUrl={siteUrl} />
      {slots.nextStep}
      <LiveRunsSection run={run} imageUrl={imageUrl} />
      {run.deep && traces}
      <ProtocolsSection deep={run.deep} />
      <ReviewSection deep={run.deep} />
      <CheckedSection run={run} />
      {previous && <ChangesSection run={run} previous={previous} />}
      <AboutSection run={run} siteUrl={siteUrl} downloads={slots.downloads} />
      {slots.actions && <div className="space-y-5 print:hidden">{slots.actions}</div>}
    </Container>
  );
}
