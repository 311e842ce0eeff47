import type { Page } from "./page";

export interface Directive {
  rule: "noindex" | "nosnippet";
  /** Such as `the X-Robots-Tag header`. */
  where: string;
}

/** These take a value after a colon; any other word before one names a bot. */
const WITH_VALUE = /^(max-[a-z-]+|unavailable_after)$/;

function ruleOf(directive: string): Directive["rule"] | null {
  if (/(^|\s)(noindex|none)(\s|$)/.test(directive) && !directive.includes(":")) return "noindex";
  return /(^|\s)nosnippet\b|^max-snippet\s*:\s*0$/.test(directive) ? "nosnippet" : null;
}

function inHeader(header: string, token: string): string[] {
  let addressee: string | null = null;
  return header.split(",").flatMap((part) => {
    const [, name = "", rest = ""] = /^\s*([\w-]+)\s*:(.*)$/.exec(part) ?? [];
    const namesBot = name !== "" && !WITH_VALUE.test(name);
    if (namesBot) addressee = name;
    return addressee === null || addressee === token ? (namesBot ? rest : part).trim() : [];
  });
}

/** What a page's robots tags and its `X-Robots-Tag` header forbid one bot. */
export function directivesFor(bot: string, page: Page, header = ""): Directive[] {
  const token = bot.toLowerCase();
  const tags = page.elements.filter(
    ({ tag, attributes }) => tag === "meta" && ["robots", token].includes(attributes.name?.toLowerCase() ?? ""),
  );
  const said = [
    ...tags.map(({ attributes }) => ({
      where: `its “${attributes.name}” meta tag`,
      directives: (attributes.content ?? "").toLowerCase().split(","),
    })),
    { where: "its X-Robots-Tag header", directives: inHeader(header.toLowerCase(), token) },
  ];
  return said.flatMap(({ where, directives }) =>
    directives.flatMap((directive) => {
      const rule = ruleOf(directive.trim());
      return rule ? { rule, where } : [];
    }),
  );
}
