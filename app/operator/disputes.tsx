import type { ReactElement } from "react";
import { RunList } from "@/app/dashboard/run-list";
import { BothResults } from "@/components/commerce/both-results";
import { DecisionBadge } from "@/components/commerce/decision-badge";
import { QuotedNote } from "@/components/commerce/quoted-note";
import { Row, Rows } from "@/components/commerce/rows";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Choice, Disclosure, EmptyState, Section } from "@/components/ui";
import { checkTitle, ENGINE_NAMES, formatDateTime } from "@/lib/report";
import { counted } from "@/lib/report/wording";
import type { DisputeCase, DisputeSummary } from "@/lib/service/disputes/list";
import { NOTE_LIMIT } from "@/lib/service/disputes/schemas";
import type { OpenCase } from "@/lib/service/operator-queue";
import { decide } from "./actions";

const DECISIONS = {
  corrected: "Correct: the result was wrong",
  annotated: "Annotate: it stands, and needs a note",
  upheld: "Uphold: it was right",
};

function DecisionForm({ id, checkIds }: DisputeCase): ReactElement {
  return (
    <ActionForm
      action={decide}
      hidden={{ id }}
      label="Publish the decision"
      note={{
        id: `reason-${id}`,
        name: "text",
        label: "Reason",
        hint: "It is mailed to the owner and stays on the report, with today's date, for everyone who can see it.",
        maxLength: NOTE_LIMIT,
        required: true,
      }}
    >
      <div className="grid gap-x-8 gap-y-4 md:grid-cols-2">
        <fieldset className="min-w-0">
          <legend className="font-medium">Decision</legend>
          {Object.entries(DECISIONS).map(([value, label]) => (
            <Choice key={value} type="radio" name="decision" value={value} label={label} required />
          ))}
        </fieldset>
        <fieldset className="min-w-0">
          <legend className="font-medium">In a correction, count as passed</legend>
          {checkIds.map((checkId) => (
            <Choice key={checkId} name="passed" value={checkId} label={checkTitle(checkId)} />
          ))}
        </fieldset>
      </div>
    </ActionForm>
  );
}

function Decisions({ disputes }: { disputes: DisputeSummary[] }): ReactElement {
  return (
    <Rows>
      {disputes.map(({ id, run, runId, checkIds, decision, decidedAt, createdAt }) => (
        <Row
          key={id}
          href={`/report/${runId}#annotations`}
          title={`${ENGINE_NAMES[run.engine]} of ${run.site}`}
          detail={`${formatDateTime(decidedAt ?? createdAt)} · ${checkIds.map(checkTitle).join("; ")}`}
          badge={<DecisionBadge decision={decision} />}
        />
      ))}
    </Rows>
  );
}

function History({ runs, decided }: OpenCase): ReactElement {
  return (
    <Disclosure summary={`History: ${counted(decided.length, "earlier dispute")}, and this store's latest runs`}>
      {decided.length > 0 && <Decisions disputes={decided} />}
      <RunList runs={runs} />
    </Disclosure>
  );
}

function Case({ dispute }: { dispute: OpenCase }): ReactElement {
  const { run, runId, orderId, email, createdAt, note, checkIds, first, second } = dispute;
  return (
    <Card title={<span className="wrap-anywhere">{`${ENGINE_NAMES[run.engine]} of ${run.site}`}</span>}>
      <p className="wrap-anywhere text-muted text-sm">
        {formatDateTime(createdAt)} · {email} · <a href={`/report/${runId}`}>First report</a> ·{" "}
        {second ? (
          <a href={`/report/${second.id}`}>{second.document ? "Second report" : "Second run, under way"}</a>
        ) : (
          "No second run"
        )}{" "}
        · {orderId ? <a href={`/order/${orderId}`}>Its order</a> : "No order"}
      </p>
      <QuotedNote label="The owner's note" text={note} />
      {first && <BothResults checkIds={checkIds} first={first} second={second?.document ?? null} />}
      <History {...dispute} />
      <DecisionForm {...dispute} />
    </Card>
  );
}

export function Disputes({ cases, recent }: { cases: OpenCase[]; recent: DisputeSummary[] }): ReactElement {
  return (
    <Section id="disputes" title="Disputes" lead={cases.length > 1 && "Oldest first."}>
      {cases.length === 0 && <EmptyState title="No open disputes" />}
      {cases.map((dispute) => (
        <Case key={dispute.id} dispute={dispute} />
      ))}
      {recent.length > 0 && (
        <Disclosure summary="Recent decisions">
          <Decisions disputes={recent} />
        </Disclosure>
      )}
    </Section>
  );
}
