import type { Metadata } from "next";
import type { ReactElement } from "react";
import type { SearchParams } from "@/app/forms";
import NotFound from "@/app/not-found";
import { signedInMember } from "@/app/viewer";
import { Page } from "@/components/ui";
import { counted } from "@/lib/report/wording";
import { readOperatorQueue } from "@/lib/service/operator-queue";
import { readRoundStanding } from "@/lib/service/store-index/rounds";
import { Confirmation } from "./confirmation";
import { Disputes } from "./disputes";
import { FailedRuns, Health } from "./health";
import { IndexRounds } from "./index-rounds";
import { Refunds } from "./refunds";

export const metadata: Metadata = { title: "Operator", robots: { index: false } };

export default async function OperatorPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const member = await signedInMember("/operator");
  if (member.role !== "operator") return <NotFound />;
  const queue = await readOperatorQueue(member);
  const { openDisputes, refundsNeedingHelp } = queue;
  const lead =
    openDisputes + refundsNeedingHelp.length === 0
      ? "Nothing is waiting for you."
      : `Waiting for you: ${counted(openDisputes, "dispute")} and ${counted(refundsNeedingHelp.length, "refund")}.`;
  return (
    <Page eyebrow="Operator" title="The queue" lead={lead}>
      <Confirmation done={(await searchParams).done} />
      <Health figures={queue.figures} unsentMail={queue.unsentMail} />
      <Refunds needingHelp={refundsNeedingHelp} recent={queue.recentRefunds} />
      <Disputes cases={queue.disputes} recent={queue.recentDecisions} />
      <FailedRuns runs={queue.failedRuns} />
      <IndexRounds {...(await readRoundStanding(member))} />
    </Page>
  );
}
