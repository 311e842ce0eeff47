import { checkTitle } from "@/lib/report";
import { annotationTitle, resultsThatStand } from "@/lib/report/corrections";
import type { RunAnnotation } from "@/lib/run/annotation";
import type { Dispute } from "@/lib/service/database/generated/client";
import type { MailContent } from "@/lib/service/mail/compose";
import { reportUrl } from "@/lib/service/runs/read";

const DECISIONS = {
  corrected: "The report now carries a dated correction.",
  annotated: "The result stands, and the report now carries a dated note that explains it.",
  upheld: "We looked at the evidence again, and the result stands.",
} as const;

function listChecks({ checkIds }: Dispute): string {
  return checkIds.map((id) => `- ${checkTitle(id)}`).join("\n");
}

function disputeLink({ runId }: Dispute, label: string): MailContent["action"] {
  return { label, url: `${reportUrl(runId)}#dispute` };
}

export function disputeOpenedMail(dispute: Dispute, site: string, rerunning: boolean): MailContent {
  const rerun = rerunning ? "We are running the audit again at no charge. " : "";
  return {
    subject: `We have your dispute about ${site}`,
    paragraphs: [`You disputed:\n${listChecks(dispute)}`, `${rerun}A person will decide, and we will write to you.`],
    action: disputeLink(dispute, "Follow the dispute"),
  };
}

export function disputeToDecideMail(dispute: Dispute, site: string): MailContent {
  return {
    subject: `A dispute about ${site} needs a decision`,
    paragraphs: [`Disputed:\n${listChecks(dispute)}`, `The owner's note:\n${dispute.note}`],
  };
}

export function rerunEndedMail(dispute: Dispute, site: string): MailContent {
  return {
    subject: `The second run of ${site} has ended`,
    paragraphs: ["Your report now shows both results side by side. A person will read them and decide."],
    action: disputeLink(dispute, "Compare the results"),
  };
}

export function disputeDecidedMail(dispute: Dispute, site: string, annotation: RunAnnotation): MailContent {
  const outcome = [`${annotationTitle(annotation)}.`, resultsThatStand(annotation)].filter(Boolean).join("\n");
  return {
    subject: `We have decided your dispute about ${site}`,
    paragraphs: [DECISIONS[annotation.kind], annotation.text, outcome],
    action: { label: "Read the report", url: reportUrl(dispute.runId) },
  };
}
