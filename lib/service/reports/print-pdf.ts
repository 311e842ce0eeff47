import pLimit from "p-limit";
import { takeLimit } from "@/lib/service/limits";
import { processWide } from "@/lib/service/process-wide";
import { settings } from "@/lib/service/settings";
import { HOUR } from "@/lib/service/time";
import { launchChromium } from "@/lib/shopper/chromium";

const PDFS_PER_HOUR = 30;
const OPEN_EVERY_DETAILS = 'for (const details of document.querySelectorAll("details")) details.open = true';
const FOOTER =
  '<div style="width:100%;font:8px sans-serif;color:#555;text-align:center"><span class="title"></span> · page <span class="pageNumber"></span> of <span class="totalPages"></span></div>';

async function print(html: string): Promise<Uint8Array<ArrayBuffer>> {
  const browser = await launchChromium(settings().CHROMIUM_PATH);
  try {
    const page = await browser.newPage({ offline: true, javaScriptEnabled: false });
    await page.setContent(html);
    await page.evaluate(OPEN_EVERY_DETAILS);
    const pdf = await page.pdf({
      format: "A4",
      margin: { top: "14mm", right: "14mm", bottom: "18mm", left: "14mm" },
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: "<span></span>",
      footerTemplate: FOOTER,
      tagged: true,
      outline: true,
    });
    return new Uint8Array(pdf);
  } finally {
    await browser.close();
  }
}

/** Prints a self-contained page offline. Each one costs a browser, so they take turns and each client has a limit. */
export async function printPdf(html: string, client: string): Promise<Uint8Array<ArrayBuffer>> {
  const refusal = `You can download ${PDFS_PER_HOUR} PDFs an hour; your browser can print the report too.`;
  await takeLimit({ key: `pdf:${client}`, limit: PDFS_PER_HOUR, windowMs: HOUR, refusal });
  return processWide("pdf-turns", () => pLimit(1))(print, html);
}
