import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Report } from "@/components/report/report";
import { Notice } from "@/components/ui";
import { sampleImageUrl, sampleRun } from "./sample";

export const metadata: Metadata = { title: "Sample report" };

export default function SampleReportPage(): ReactElement {
  const notices = (
    <Notice title="This is a sample">
      <p>
        It is a real walk of our demo store, which we broke on purpose. <a href="/#scan">Scan your own store</a>
      </p>
    </Notice>
  );
  return <Report run={sampleRun()} imageUrl={sampleImageUrl} siteUrl="" slots={{ notices }} />;
}
