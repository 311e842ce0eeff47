import type { ReactElement } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { Choice, Disclosure } from "@/components/ui";
import { checkTitle, resultLabel } from "@/lib/report";
import { standingOf } from "@/lib/report/assess";
import type { Check } from "@/lib/run/check";
import { NOTE_LIMIT } from "@/lib/service/disputes/schemas";
import { dispute } from "./actions";

function Choices({ checks }: { checks: Check[] }): ReactElement {
  return (
    <div className="grid gap-x-8 sm:grid-cols-2">
      {checks.map((check) => (
        <Choice
          key={check.id}
          name="checks"
          value={check.id}
          label={
            <>
              {checkTitle(check.id)} <span className="text-muted">({resultLabel(check).toLowerCase()})</span>
            </>
          }
        />
      ))}
    </div>
  );
}

/** What fell short comes first, as that is what gets disputed. */
export function DisputeForm({ runId, checks }: { runId: string; checks: Check[] }): ReactElement {
  const shortfalls = checks.filter((check) => ["failed", "advice"].includes(standingOf(check)));
  const others = checks.filter((check) => !shortfalls.includes(check));
  return (
    <ActionForm
      action={dispute}
      hidden={{ runId }}
      label="Send the dispute"
      pendingLabel="Sending…"
      foldedUnder="Dispute a result"
      note={{
        name: "note",
        label: "What do you see instead?",
        hint: "Only our operator reads this. Name the page or product, if you can.",
        maxLength: NOTE_LIMIT,
        required: true,
      }}
    >
      <fieldset className="min-w-0 space-y-3">
        <legend className="font-medium">Which results look wrong?</legend>
        {shortfalls.length > 0 && <Choices checks={shortfalls} />}
        {others.length > 0 && (
          <Disclosure summary="Passed or not tested" open={shortfalls.length === 0}>
            <Choices checks={others} />
          </Disclosure>
        )}
      </fieldset>
    </ActionForm>
  );
}
