import type { ReactElement } from "react";
import { Table } from "@/components/ui";
import { VERDICT_LABELS } from "@/lib/report/verdict";
import { formatMs, titleFromId } from "@/lib/report/wording";
import type { Rubric } from "@/lib/scoring/rubric";

interface Props {
  rubric: Rubric;
}

function TextTable({ caption, columns, rows }: { caption: string; columns: string[]; rows: string[][] }): ReactElement {
  return (
    <Table caption={caption} columns={columns}>
      {rows.map(([name, ...cells]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          {columns.slice(1).map((column, index) => (
            <td key={column}>{cells[index]}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

export function Scores({ rubric }: Props): ReactElement {
  const results = Object.values(rubric.results).map(({ label, credit, meaning }) => [label, credit, meaning]);
  return (
    <>
      <p>
        A section's score is the weight that its checks earned, out of the weight that we could test. The overall score
        weighs the tested sections in the same way. What we could not test is left out of both sides, and a section with
        nothing tested has no score at all.{" "}
        {rubric.roundsSections
          ? "We round each section to one decimal, weigh those, and round again."
          : "The overall score comes from the unrounded sections, and is rounded once, to one decimal."}{" "}
        The grade is read from the rounded score.
      </p>
      <TextTable caption="Results" columns={["Result", "Credit", "Meaning"]} rows={results} />
      <TextTable
        caption="Grades"
        columns={["Grade", "Score"]}
        rows={rubric.grades.map(({ grade, from }) => [grade, `from ${from}`])}
      />
      <p>
        In a scan, a home or product page that answers with a bot check, 401 or 403 caps the score at{" "}
        {rubric.walledScanCap}.
        {rubric.unreadHomeCap !== null &&
          ` A home page that we could not read for any other reason caps it at ${rubric.unreadHomeCap}.`}{" "}
        A scan's score and a walk's measure different things, and are never compared.
      </p>
    </>
  );
}

export function Verdicts(): ReactElement {
  const rows = [
    [VERDICT_LABELS.reached, "A route was proved to work as far as a checkout that a guest can use."],
    [
      VERDICT_LABELS.blocked,
      "A step was proved to fail, or robots.txt closes the cart and the store offers agents no other route.",
    ],
    [
      VERDICT_LABELS.not_tested,
      "All else: every scan, a step that we could not decide, a route that was declared and not tried.",
    ],
  ];
  return (
    <>
      <p>
        A score sums many things, so a store whose checkout fails can still score well. The verdict says only whether an
        agent can reach the checkout, and stands above the grade.
      </p>
      <TextTable caption="Verdicts" columns={["Verdict", "When"]} rows={rows} />
    </>
  );
}

export function Statuses({ rubric }: Props): ReactElement {
  const rows = Object.entries(rubric.statuses).map(([status, { when, graded, refunded }]) => [
    titleFromId(status),
    when,
    graded ? "Yes" : "No",
    refunded ? "In full" : "No",
  ]);
  return (
    <div className="prose">
      <p>
        Our own limit, refusal or fault is never written down as your store's failure. A page's error or time-out counts
        only when a second try gives it too, and a bot check gets time to clear by itself.
      </p>
      <p>The checks on finding and buying are those marked “core check” above.</p>
      <TextTable caption="Statuses" columns={["Status", "When", "Graded", "Refunded"]} rows={rows} />
      <p>A run is cut short for one of these reasons:</p>
      <ul>
        {Object.values(rubric.incompleteReasons).map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </div>
  );
}

export function ClosedCart({ rubric }: Props): ReactElement {
  const tiers = rubric.shopifyTiers.map(({ when, credit }) => [`When ${when}`, String(credit)]);
  return (
    <>
      <p>
        We then try no add, and the cart and checkout checks earn nothing.{" "}
        <a href="/titan/setup">A few lines open them</a>. robots.txt governs the addresses that we open or submit to,
        and not the requests that your own scripts make.
      </p>
      <p>
        Shopify closes its browser checkout to agents, and offers them the Universal Commerce Protocol (UCP) instead.
        That is Shopify's policy and no defect of yours, so those checks earn credit by the state of that channel. We
        test it with one plain GET, and make no call.
      </p>
      <TextTable caption="Credit on Shopify" columns={["On a Shopify store", "Credit"]} rows={tiers} />
    </>
  );
}

export function Timing({ rubric }: Props): ReactElement {
  const bands = rubric.latencyBands.map(({ label, upToMs, passes }) => [
    label,
    upToMs === null ? "anything longer" : `up to ${formatMs(upToMs)}`,
    passes ? "Passes" : "Fails",
  ]);
  return (
    <>
      <p>
        <strong>Confirmation</strong> runs from our click to the first sign that it worked: a cart count, a drawer, a
        message or the next page. We wait up to {formatMs(rubric.confirmWaitMs)}. Of the add and the checkout click, the
        slower one is scored.
      </p>
      <TextTable caption="Confirmation times" columns={["Band", "Time", "Result"]} rows={bands} />
      <p>
        <strong>Loading</strong> runs from the start of a navigation until the page's document is ready
        (DOMContentLoaded), up to {formatMs(rubric.readyCapMs)}. It is reported and not scored. A step that is reached
        by a click, with no page load, has no such time. Our own queueing and pauses are in neither figure.
      </p>
    </>
  );
}
