import type { ReactElement } from "react";
import { Disclosure, Section, Table, type Tone } from "@/components/ui";
import { TONE_TEXT } from "@/components/ui/tone";
import {
  ASSISTANT_COLUMNS,
  ASSISTANTS_LEAD,
  ASSISTANTS_TITLE,
  type AssistantColumn,
  answerLabel,
  shownAssistants,
} from "@/lib/report/assistants";
import type { RunDocument } from "@/lib/run/document";
import type { Assistant, AssistantAnswer } from "@/lib/run/route-result";

const TONES: Record<AssistantAnswer["answer"], Tone> = {
  yes: "good",
  allowed: "info",
  partly: "warn",
  no: "bad",
  not_measured: "neutral",
};

const anchorOf = ({ name }: Assistant, column: AssistantColumn): string => `${name.toLowerCase()}-${column}`;

function Evidence({ assistant }: { assistant: Assistant }): ReactElement {
  return (
    <div className="break-inside-avoid space-y-1.5">
      <h3 className="font-semibold">{assistant.name}</h3>
      {ASSISTANT_COLUMNS.map(([column, title]) => (
        <p
          key={column}
          id={anchorOf(assistant, column)}
          className="wrap-anywhere scroll-mt-16 text-[0.9375rem] target:bg-sunken"
        >
          <span className="font-medium">{title}.</span> {assistant[column].evidence}{" "}
          <span className="text-muted text-xs">{assistant[column].url}</span>
        </p>
      ))}
    </div>
  );
}

export function AssistantsSection({ run }: { run: RunDocument }): ReactElement | null {
  const assistants = shownAssistants(run);
  if (assistants.length === 0) return null;
  return (
    <Section id="assistants" title={ASSISTANTS_TITLE} lead={ASSISTANTS_LEAD}>
      <div className="max-sm:[&_td]:px-2! max-sm:[&_th]:px-2!">
        <Table
          caption="What each assistant may do"
          columns={["Assistant", ...ASSISTANT_COLUMNS.map(([, title]) => title)]}
        >
          {assistants.map((assistant) => (
            <tr key={assistant.name}>
              <th scope="row">{assistant.name}</th>
              {ASSISTANT_COLUMNS.map(([column]) => (
                <td key={column}>
                  <a href={`#${anchorOf(assistant, column)}`} className={TONE_TEXT[TONES[assistant[column].answer]]}>
                    {answerLabel(column, assistant[column])}
                  </a>
                </td>
              ))}
            </tr>
          ))}
        </Table>
      </div>
      <Disclosure summary="The evidence for each answer">
        {assistants.map((assistant) => (
          <Evidence key={assistant.name} assistant={assistant} />
        ))}
      </Disclosure>
    </Section>
  );
}
