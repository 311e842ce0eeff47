import type { ReactElement } from "react";
import { startIndexRound } from "@/app/store-index/actions";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Section, Select } from "@/components/ui";
import { counted, formatDateTime, titleFromId } from "@/lib/report/wording";
import { EFFORTS } from "@/lib/run/deep-vocabulary";
import type { RoundStanding } from "@/lib/service/store-index/rounds";

export function IndexRounds({ stores, underWay, lastStartedAt }: RoundStanding): ReactElement {
  return (
    <Section id="index-rounds" title="Index rounds" actions={<a href="/store-index">See the index</a>}>
      <Card>
        <p>
          The index has {counted(stores, "consenting store")}.{" "}
          {lastStartedAt ? `The last round began on ${formatDateTime(lastStartedAt)}.` : "No round has been run."}
          {underWay > 0 && ` Still under way: ${counted(underWay, "audit")}.`}
        </p>
        <div className="max-w-sm">
          <ActionForm action={startIndexRound} label="Start a round" variant="secondary">
            <Select label="Effort, for every store" name="effort" defaultValue="standard">
              {Object.entries(EFFORTS).map(([effort, { sample, tasks }]) => (
                <option key={effort} value={effort}>
                  {titleFromId(effort)}: {sample} products, {tasks} tasks
                </option>
              ))}
            </Select>
          </ActionForm>
        </div>
      </Card>
    </Section>
  );
}
