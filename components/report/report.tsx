import type { ReactElement, ReactNode } from "react";
import { Container } from "@/components/ui";
import { assess } from "@/lib/report/assess";
import { reportNotices } from "@/lib/report/notices";
import { hasRoutesToLeadWith } from "@/lib/report/routes";
import type { RunDocument } from "@/lib/run/document";
import { AboutSection } from "./about";
import { AssistantsSection } from "./assistants";
import { Changes } from "./changes";
import { CheckedSection } from "./checked";
import { ProtocolsSection, ReviewSection } from "./deep";
import { FixesSection } from "./fixes";
import { JourneySection } from "./journey";
import { LiveRunsSection } from "./live-runs";
import { Annotations, Notices, RunNotes } from "./notices";
import { RoutesSection } from "./routes";
import type { ImageUrl, SiteUrl } from "./sources";
import { paletteFor } from "./tones";
import { TracesSection } from "./traces";
import { Verdict } from "./verdict";

/** What only the host knows. */
export interface ReportSlots {
  /** Under the first sentence: a refund, staleness. */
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
  const routes = <RoutesSection run={run} />;
  return (
    <Container
      className={`space-y-8 py-6 sm:space-y-14 sm:py-12 print:space-y-8 print:py-4 ${paletteFor(run.verdict)}`}
    >
      <div className="space-y-4 sm:space-y-6">
        <Verdict run={run} />
        <Notices notices={reportNotices(run)} />
        {slots.notices}
        <Annotations run={run} />
        {previous && <Changes run={run} previous={previous} />}
      </div>
      {hasRoutesToLeadWith(run) && routes}
      <JourneySection run={run} imageUrl={imageUrl} />
      <FixesSection run={run} siteUrl={siteUrl} />
      {!hasRoutesToLeadWith(run) && routes}
      <AssistantsSection run={run} />
      {slots.nextStep}
      <RunNotes notes={run.notes} />
      <LiveRunsSection run={run} imageUrl={imageUrl} />
      <TracesSection traces={run.traces} imageUrl={imageUrl} />
      <ProtocolsSection deep={run.deep} />
      <ReviewSection deep={run.deep} />
      <CheckedSection run={run} />
      <AboutSection run={run} siteUrl={siteUrl} downloads={slots.downloads} />
      {slots.actions && <div className="space-y-5 print:hidden">{slots.actions}</div>}
    </Container>
  );
}
