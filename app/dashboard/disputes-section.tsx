import type { ReactElement } from "react";
import { DecisionBadge } from "@/components/commerce/decision-badge";
import { Row, Rows } from "@/components/commerce/rows";
import { Section } from "@/components/ui";
import { checkTitle, ENGINE_NAMES, formatDate } from "@/lib/report";
import { listDisputes } from "@/lib/service/disputes/list";
import type { Member } from "@/lib/service/viewers/viewer";

export async function DisputesSection({ member }: { member: Member }): Promise<ReactElement | null> {
  const disputes = await listDisputes(member.userId);
  if (disputes.length === 0) return null;
  return (
    <Section id="disputes" title="Disputes">
      <Rows>
        {disputes.map(({ id, runId, run, createdAt, checkIds, decision }) => (
          <Row
            key={id}
            href={`/report/${runId}#dispute`}
            title={`${ENGINE_NAMES[run.engine]} of ${run.site}`}
            detail={`${formatDate(createdAt)} · ${checkIds.map(checkTitle).join("; ")}`}
            badge={<DecisionBadge decision={decision} />}
          />
        ))}
      </Rows>
    </Section>
  );
}
