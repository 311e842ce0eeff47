import type { Page } from "./page";

export interface PasswordForm {
  action?: string;
  /** The name of the field that takes the password. */
  question: string;
  hidden: Record<string, string>;
}

/** A form whose only question is a password. One that also asks who we are is a sign-in. */
export function readPasswordForm({ elements }: Page): PasswordForm | null {
  for (const form of elements.filter(({ tag }) => tag === "form")) {
    const inputs = elements
      .slice(form.index, form.lastIndex + 1)
      .flatMap(({ tag, attributes }) => (tag === "input" ? [attributes] : []));
    const ofType = (pattern: RegExp): typeof inputs => inputs.filter(({ type = "text" }) => pattern.test(type));
    const [question, ...others] = ofType(/^(password|text|email|tel)$/i);
    if (!question?.name || question.type?.toLowerCase() !== "password" || others.length > 0) continue;
    const hidden = ofType(/^hidden$/i).flatMap(({ name, value = "" }) => (name ? [[name, value]] : []));
    return { action: form.attributes.action, question: question.name, hidden: Object.fromEntries(hidden) };
  }
  return null;
}
