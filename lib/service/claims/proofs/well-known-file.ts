import { absent, describeInstead, FOUND, type Reading } from "./reading";

export const FILE_PATH = "/.well-known/ai-store-shopper.txt";

/** One token a line. A web page never counts: many stores answer every path with one, reviews and all. */
export function readWellKnownFile(text: string, token: string, url: string): Reading {
  if (/<(?:!doctype|[a-z][a-z0-9]*[\s/>])/i.test(text)) {
    return absent(`${url} answered with a web page, not a text file that holds your token.`);
  }
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return lines.includes(token) ? FOUND : absent(`${url} holds ${describeInstead(lines)}.`);
}
