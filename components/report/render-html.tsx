import type { ReactElement, ReactNode } from "react";
import { Container } from "@/components/ui";
import { Wordmark } from "@/components/ui/wordmark";
import type { StoreResult } from "@/lib/report/store-table";
import { reportTitle } from "@/lib/report/wording";
import { type BlobName, type BlobStore, blobMediaType, blobNamesIn } from "@/lib/run/blobs";
import type { RunDocument } from "@/lib/run/document";
import { ASSETS } from "./assets.generated";
import { Report } from "./report";
import { StoreList } from "./store-list";

export interface ReportHtmlOptions {
  /** Where the service lives. Without it the file has no links to the service's pages. */
  appUrl?: string;
  previous?: RunDocument | null;
}

const POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${ASSETS.scriptHash}'`;

async function inlinePictures(run: RunDocument, blobs: Pick<BlobStore, "get">): Promise<Map<BlobName, string>> {
  const pictures = new Map<BlobName, string>();
  for (const name of blobNamesIn(run)) {
    const type = blobMediaType(name);
    const bytes = type.startsWith("image/") ? await blobs.get(name) : null;
    if (bytes) pictures.set(name, `data:${type};base64,${Buffer.from(bytes).toString("base64")}`);
  }
  return pictures;
}

function ReportFile({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{title}</title>
        <style>{ASSETS.css}</style>
      </head>
      <body>
        <header className="border-line border-b">
          <Container className="flex py-4">
            <Wordmark />
          </Container>
        </header>
        <main>{children}</main>
        <script>{ASSETS.script}</script>
      </body>
    </html>
  );
}

/** The report as one file that needs no network: its styles, script and pictures are inside it. */
export async function renderReportHtml(
  run: RunDocument,
  blobs: Pick<BlobStore, "get">,
  { appUrl, previous }: ReportHtmlOptions = {},
): Promise<string> {
  // Next.js refuses a static import of react-dom/server.
  const [{ renderToStaticMarkup }, pictures] = await Promise.all([
    import("react-dom/server"),
    inlinePictures(run, blobs),
  ]);
  const siteUrl = appUrl?.replace(/\/$/, "") ?? null;
  const markup = renderToStaticMarkup(
    <ReportFile title={reportTitle(run)}>
      <Report run={run} previous={previous} imageUrl={(name) => pictures.get(name) ?? null} siteUrl={siteUrl} />
    </ReportFile>,
  );
  return `<!doctype html>\n${markup}\n`;
}

/** The page that links to many stores' reports. */
export async function renderStoreListHtml(results: readonly StoreResult[]): Promise<string> {
  const { renderToStaticMarkup } = await import("react-dom/server");
  const page = (
    <ReportFile title="Stores, worst first">
      <StoreList results={results} />
    </ReportFile>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
