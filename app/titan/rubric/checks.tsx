import type { ReactElement } from "react";
import { Table } from "@/components/ui";
import { describeCheck } from "@/lib/checks/catalog";
import { checkTitle, ENGINE_NAMES } from "@/lib/report";
import type { Rubric } from "@/lib/scoring/rubric";
import type { ScoredEngine } from "@/lib/scoring/rubric-types";

const INTRODUCTIONS: Record<ScoredEngine, string> = {
  walk: "A real Chromium browser shops your store: it finds a product, chooses its options, adds it, looks in the cart, and goes on until a checkout form shows. It needs the owner's permission.",
  scan: "A scan fetches your crawler files, your home page and one product page. It runs no script and clicks nothing, so it shows what an agent without a browser gets.",
};

const ENGINES: readonly ScoredEngine[] = ["walk", "scan"];

export function CheckCell({ id }: { id: string }): ReactElement {
  return (
    <th scope="row">
      {checkTitle(id)}
      <span className="block font-normal text-muted">{describeCheck(id)?.passesWhen}</span>
      <code className="wrap-anywhere block pt-1 font-mono font-normal text-muted text-xs">{id}</code>
    </th>
  );
}

export function EngineChecks({ rubric, engine }: { rubric: Rubric; engine: ScoredEngine }): ReactElement {
  return (
    <>
      <p>{INTRODUCTIONS[engine]}</p>
      {rubric.sections[engine].map(({ id, title, weight, checks }) => (
        <div key={id} className="space-y-2 [&_tr>:last-child]:text-right">
          <h3 className="font-semibold">
            {title} <span className="font-normal text-muted">· {weight}% of the score</span>
          </h3>
          <Table caption={`${ENGINE_NAMES[engine]}: ${title}`} columns={["Check, and when it passes", "Weight"]}>
            {checks.map((check) => (
              <tr key={check.id}>
                <CheckCell id={check.id} />
                <td className="font-mono">
                  {check.weight}
                  {check.floor && <span className="block font-sans text-muted text-xs">core check</span>}
                </td>
              </tr>
            ))}
          </Table>
        </div>
      ))}
    </>
  );
}

export function Findings({ rubric }: { rubric: Rubric }): ReactElement {
  const enginesOf = (id: string): ScoredEngine[] =>
    ENGINES.filter((engine) => rubric.findings[engine].some((finding) => finding.id === id));
  const ids = new Set(ENGINES.flatMap((engine) => rubric.findings[engine].map(({ id }) => id)));
  return (
    <Table caption="Findings" columns={["Finding, and when it is clear", "Part of"]}>
      {[...ids].map((id) => (
        <tr key={id}>
          <CheckCell id={id} />
          <td>{enginesOf(id).join(", ")}</td>
        </tr>
      ))}
    </Table>
  );
}
