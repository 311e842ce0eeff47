import type { ReactElement } from "react";
import { UNLOCATED_REASONS } from "@/lib/report/traces";
import { MEASURE_LIMITS } from "@/lib/run/trace-evidence";

/** How traces are made, for the public page on our method. */
export function TraceMethod(): ReactElement {
  const [height, runs] = [MEASURE_LIMITS.height, MEASURE_LIMITS.runs].map((limit) => limit.toLocaleString("en-US"));
  return (
    <div className="prose">
      <p>
        A walk photographs its product's page and measures each visible run of text, up to {height} px and {runs} runs.
        A fact gets a marker only where its very words stand; we forgive letter case and spacing, and nothing else. For
        the photograph, dialogs are made transparent in our own browser and left unanswered. None of this is scored.
      </p>
      <p>A fact with no marker has one of these reasons:</p>
      <ul>
        {Object.values(UNLOCATED_REASONS).map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      <p>
        A shopper's question is answered by quoting your store, from its shipping or returns page where needed. The
        report says whether rules or an AI model chose the quote. A model's answer is shown only when we find its quote
        on your pages, and a model never places a marker or changes a grade.
      </p>
    </div>
  );
}
