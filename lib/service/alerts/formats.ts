import type { StoredAlert } from "./message";
import { pictureUrl } from "./pictures";

/** Slack's limits are 150 and 3,000 characters. */
const SLACK_HEADER_LENGTH = 150;
const SLACK_TEXT_LENGTH = 3000;
const SLACK_ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** In the shape that Standard Webhooks recommends. */
export function webhookBody({ id, createdAt, message }: StoredAlert): object {
  const { type, title, paragraphs, action, pictures, walk, incident } = message;
  return {
    type,
    timestamp: createdAt.toISOString(),
    data: {
      title,
      text: paragraphs.map((lines) => lines.join("\n")).join("\n\n"),
      url: action.url,
      walk,
      incident,
      pictures: Object.fromEntries(pictures.map(({ name }) => [name, pictureUrl(id, name)])),
    },
  };
}

/** These three signs make Slack's links and mentions, such as `<!channel>`. */
function slackText(text: string, most: number): string {
  const escaped = text.replace(/[&<>]/g, (sign) => SLACK_ENTITIES[sign] ?? sign);
  return escaped.length <= most ? escaped : `${escaped.slice(0, most - 1).replace(/&\w*$|\p{Cs}$/u, "")}…`;
}

function plain(text: string, most: number): object {
  return { type: "plain_text", text: slackText(text, most), emoji: false };
}

/** For an incoming webhook. Only our own links are markup. */
export function slackBody({ id, message }: StoredAlert, withPictures: boolean): object {
  const { title, paragraphs, action, pictures } = message;
  const shown = pictures.map(({ name, caption }) => ({ label: caption, url: pictureUrl(id, name) }));
  const images = shown.map(({ label, url }) => ({
    type: "image",
    image_url: url,
    alt_text: label,
    title: plain(label, SLACK_HEADER_LENGTH),
  }));
  const links = [action, ...(withPictures ? [] : shown)].map(({ label, url }) => `<${url}|${label}>`);
  return {
    text: slackText(title, SLACK_TEXT_LENGTH),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: "header", text: plain(title, SLACK_HEADER_LENGTH) },
      ...paragraphs.map((lines) => ({ type: "section", text: plain(lines.join("\n"), SLACK_TEXT_LENGTH) })),
      ...(withPictures ? images : []),
      { type: "section", text: { type: "mrkdwn", text: links.join("\n") } },
    ],
  };
}
