export type Tone = "neutral" | "info" | "good" | "warn" | "bad";

export const TONE_TEXT: Record<Tone, string> = {
  neutral: "text-muted",
  info: "text-info",
  good: "text-good",
  warn: "text-warn",
  bad: "text-bad",
};

export const TONE_TINT: Record<Tone, string> = {
  neutral: "bg-sunken",
  info: "bg-info-tint",
  good: "bg-good-tint",
  warn: "bg-warn-tint",
  bad: "bg-bad-tint",
};
