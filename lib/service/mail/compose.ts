import { escapeUTF8 as escapeHtml } from "entities/escape";
import { plainText } from "@/lib/report";

export interface MailContent {
  subject: string;
  paragraphs: string[];
  action?: { label: string; url: string };
}

/** Sent inside the message, so that it shows where remote pictures are blocked. */
export interface MailPicture {
  filename: string;
  caption: string;
  bytes: Uint8Array;
}

export interface ComposedMail {
  subject: string;
  text: string;
  html: string;
}

const PRODUCT = "AI Store Shopper";
const BUTTON_STYLE =
  "display:inline-block;padding:12px 20px;border-radius:6px;background:#1c1b19;color:#fff;text-decoration:none";

/** The text and HTML of one message. Whatever it quotes stays text in both, and in a terminal. */
export function composeMail(content: MailContent, stopUrl: string, pictures: MailPicture[] = []): ComposedMail {
  const paragraphs = content.paragraphs.map((paragraph) => paragraph.split(/\r?\n/).map(plainText));
  const { action } = content;
  const text = [
    ...paragraphs.map((lines) => lines.join("\n")),
    ...(action ? [`${plainText(action.label)}:\n${action.url}`] : []),
    `-- \n${PRODUCT}\nStop our mail: ${stopUrl}`,
  ];
  const html = [
    '<!doctype html><html lang="en"><body style="margin:0;padding:24px;font:16px/1.5 system-ui,sans-serif">',
    `<div style="max-width:560px;margin:auto"><p style="font:20px Georgia,serif">${PRODUCT}</p>`,
    ...paragraphs.map((lines) => `<p>${lines.map(escapeHtml).join("<br>")}</p>`),
    ...pictures.map(pictureHtml),
    action ? `<p><a href="${escapeHtml(action.url)}" style="${BUTTON_STYLE}">${escapeHtml(action.label)}</a></p>` : "",
    `<p style="margin-top:32px;font-size:13px"><a href="${escapeHtml(stopUrl)}">Stop our mail</a></p>`,
    "</div></body></html>",
  ];
  return { subject: plainText(content.subject), text: `${text.join("\n\n")}\n`, html: html.join("\n") };
}

function pictureHtml({ filename, caption }: MailPicture): string {
  const words = escapeHtml(plainText(caption));
  const style = "max-width:100%;max-height:480px;border:1px solid #dcd8cc";
  return `<p><b>${words}</b><br><img src="cid:${filename}" alt="${words}" style="${style}"></p>`;
}
