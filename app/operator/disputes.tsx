import type { ReactElement } from "react";
import { BothResults } from "@/components/commerce/both-results";
import { QuotedNote } from "@/components/commerce/quoted-note";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Choice, EmptyState, Section } from "@/components/ui";
import { checkTitle, ENGINE_NAMES, formatDateTime } from "@/lib/report";
import type { DisputeCase } from "@/lib/service/disputes/list";
import { NOTE_LIMIT } from "@/lib/service/disputes/schemas";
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

function Case({ dispute }: { dispute: DisputeCase }): ReactElement {
  const { run, runId, email, createdAt, note, checkIds, first, second } = dispute;
  return (
    <Card title={<span className="wrap-anywhere">{`${ENGINE_NAMES[run.engine]} of ${run.site}`}</span>}>
      <p className="wrap-anywhere text-muted text-sm">
        {formatDateTime(createdAt)} · {email} · <a href={`/report/${runId}`}>First report</a> ·{" "}
        {second ? (
          <a href={`/report/${second.id}`}>{second.document ? "Second report" : "Second run, under way"}</a>
        ) : (
          "No second run"
        )}
      </p>
      <QuotedNote label="The owner's note" text={note} />
      {first && <BothResults checkIds={checkIds} first={first} second={second?.document ?? null} />}
      <DecisionForm {...dispute} />
    </Card>
  );
}

export function Disputes({ cases }: { cases: DisputeCase[] }): ReactElement {
  return (
    <Section id="disputes" title="Disputes" lead={cases.length > 1 && "Oldest first."}>
      {cases.length === 0 && <EmptyState title="No open disputes" />}
      {cases.map((dispute) => (
        <Case key={dispute.id} dispute={dispute} />
      ))}
    </Section>
  );
}
