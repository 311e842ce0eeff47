import { launchChromium } from "@/lib/shopper/chromium";

const OPEN_EVERY_DETAILS = 'for (const details of document.querySelectorAll("details")) details.open = true';
const FOOTER =
  '<div style="width:100%;font:8px sans-serif;color:#555;text-align:center"><span class="title"></span> · page <span class="pageNumber"></span> of <span class="totalPages"></span></div>';

/** Prints a self-contained page offline, with every `<details>` open. */
export async function printOffline(html: string, chromiumPath?: string): Promise<Uint8Array<ArrayBuffer>> {
  const browser = await launchChromium(chromiumPath);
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
