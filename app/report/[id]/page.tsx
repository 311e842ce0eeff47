import type { Metadata } from "next";
import { cache, type ReactElement } from "react";
import { type SearchParams, textOf } from "@/app/forms";
import { currentViewer } from "@/app/viewer";
import { reportTitle } from "@/lib/report/wording";
import { engineSchema } from "@/lib/run/vocabulary";
import { annotatedDocumentOf } from "@/lib/service/disputes/annotations";
import { findVisibleRun } from "@/lib/service/reports/access";
import { listProgress } from "@/lib/service/runs/progress";
import { FinishedReport } from "./finished-report";
import { LiveProgress } from "./live-progress";
import { MissingReport } from "./missing-report";
import { withShare } from "./paths";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

const findRun = cache(
  async (id: string, share: string | null) => (await findVisibleRun(id, await currentViewer(), share))?.run,
);

async function requested({ params, searchParams }: Props): Promise<{ id: string; share: string | null }> {
  const { share } = await searchParams;
  return { id: (await params).id, share: textOf(share) || null };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { id, share } = await requested(props);
  const run = await findRun(id, share);
  const title = run ? reportTitle({ url: run.url, engine: engineSchema.parse(run.engine) }) : "Report not found";
  return { title, robots: { index: false, follow: false } };
}

export default async function ReportPage(props: Props): Promise<ReactElement> {
  const { id, share } = await requested(props);
  const run = await findRun(id, share);
  if (!run) {
    const signedIn = (await currentViewer()).role !== "visitor";
    return <MissingReport path={`/report/${encodeURIComponent(id)}`} signedIn={signedIn} />;
  }
  const document = await annotatedDocumentOf(run);
  if (document) return <FinishedReport run={run} document={document} share={share} />;
  const engine = engineSchema.parse(run.engine);
  return (
    <LiveProgress
      engine={engine}
      subject={reportTitle({ url: run.url, engine })}
      started={run.state === "running"}
      known={await listProgress(id)}
      eventsUrl={withShare(`/api/runs/${id}/events`, share)}
    />
  );
}
