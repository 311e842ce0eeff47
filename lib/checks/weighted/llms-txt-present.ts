import { readLlmsTxt } from "@/lib/extract/llms-txt";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { fileRecipe } from "../recipes/by-cause";
import { PUBLISH_LLMS_TXT } from "../recipes/crawler-file-recipes";
import { neverAsked, stopped } from "../verdicts";
import { quote } from "../wording";

const INSTEAD: Readonly<Record<string, string>> = { empty: "an empty file", html: "a web page, not a text file" };

export const llmsTxtPresent: CheckDefinition = {
  id: "llms_txt_present",
  title: "An llms.txt introduces your store",
  passesWhen: "/llms.txt is text and is not empty. A web page served at that address does not count.",
  run: judgeLlmsTxt,
  recipe: fileRecipe(PUBLISH_LLMS_TXT),
};

function judgeLlmsTxt(facts: Facts): Verdict {
  const fetched = facts.llmsTxt;
  if (!fetched) return neverAsked(facts, "/llms.txt", new URL("/llms.txt", facts.robots.home.url).href);
  const { url, at } = fetched.exchange;
  if (fetched.state !== "done") return stopped(fetched, at);
  const file = readLlmsTxt(fetched.answer);
  if (file.kind === "present") {
    return { result: "pass", evidence: `/llms.txt is served, and begins ${quote(file.title ?? file.text)}.`, url, at };
  }
  const evidence = `/llms.txt answered with ${INSTEAD[file.why] ?? "something other than text"}.`;
  return { result: "fail", evidence, url, at, measured: { cause: file.why } };
}
