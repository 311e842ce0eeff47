import type { ReactElement } from "react";
import { Table } from "@/components/ui";
import { DEEP_CHECKS } from "@/lib/checks/deep/catalog";
import { SOURCE_LABELS } from "@/lib/report/deep";
import { titleFromId } from "@/lib/report/wording";
import { EFFORTS } from "@/lib/run/deep-vocabulary";
import type { Rubric } from "@/lib/scoring/rubric";
import { CheckCell } from "./checks";

const SOURCES: Record<keyof typeof SOURCE_LABELS, string> = {
  hard: "Plain code over what we saved. It says that something is missing only from the pages that we read, and counts them.",
  conformance:
    "Each protocol that the store declares gets one throwaway session, which we open, read and cancel. Credentials that we lack mean “not probed”.",
  review:
    "Where models are set up, each answers fixed questions about every sampled product. We keep a finding only if its quote is really on the page that it names, and score it only if all of two or more models, or most of them, raise it.",
  live: "A driver carries out shopping tasks as far as payment, and the cart decides whether it succeeded. Every result names its driver. No order is placed, unless the owner asks for one test order at a total of zero.",
};

export function DeepMethod({ rubric }: { rubric: Rubric }): ReactElement {
  return (
    <>
      <p>
        A deep audit begins with a walk, and then lists your products: from Shopify's or WooCommerce's public feed where
        robots.txt allows, else from your links and sitemap. A seed picks the sample, with categories taking turns, and
        the tasks. A re-test keeps the seed. If the walk is not complete, or our failure or the cap on models' cost cuts
        the rest short, the audit is not complete and is refunded.
      </p>
      <Table caption="Effort" columns={["Effort", "Sample", "Live tasks", "Model cost cap"]}>
        {Object.entries(EFFORTS).map(([effort, { catalog, sample, tasks, usd }]) => (
          <tr key={effort}>
            <th scope="row">{titleFromId(effort)}</th>
            <td>
              {sample} of up to {catalog} products
            </td>
            <td>{tasks}</td>
            <td>${usd}</td>
          </tr>
        ))}
      </Table>
      <Table caption="Sources of findings" columns={["Source", "How it works"]}>
        {Object.entries(SOURCE_LABELS).map(([source, label]) => (
          <tr key={source}>
            <th scope="row">{label}</th>
            <td>{SOURCES[source as keyof typeof SOURCES]}</td>
          </tr>
        ))}
      </Table>
      <p>
        Each dimension starts at 100, and every failing check takes points off, down to 0. A warning costs nothing. What
        was not probed never counts, and a dimension with nothing probed has no score.
        {rubric.deep.mustBeTried.length > 0 &&
          " Nor have Cart and Checkout, unless a cart or a checkout was really tried."}{" "}
        The plain average of the others is a guide, and gets no letter.
      </p>
      <Table caption="Severities" columns={["Severity", "A failure costs", "And caps the dimension at"]}>
        {Object.entries(rubric.deep.severities).map(([severity, { cost, cap }]) => (
          <tr key={severity}>
            <th scope="row">{titleFromId(severity)}</th>
            <td>{cost}</td>
            <td>{cap ?? "No cap"}</td>
          </tr>
        ))}
      </Table>
      {Object.entries(rubric.deep.dimensions).map(([dimension, { title, question }]) => (
        <div key={dimension} className="space-y-2 [&_tr>:last-child]:text-right">
          <h3 className="font-semibold">
            {title} <span className="font-normal text-muted">· {question}</span>
          </h3>
          <Table caption={`Deep audit: ${title}`} columns={["Check, and when it passes", "Severity"]}>
            {DEEP_CHECKS.filter((check) => check.dimension === dimension).map(({ id, severity, source }) => (
              <tr key={id}>
                <CheckCell id={id} />
                <td>
                  {titleFromId(severity)}
                  <span className="block text-muted text-xs">{SOURCE_LABELS[source]}</span>
                </td>
              </tr>
            ))}
          </Table>
        </div>
      ))}
    </>
  );
}
