import { isEmptyShell } from "@/lib/extract/page-kind";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { isWall } from "../facts/fetched";
import { MEND_SERVER_ERROR } from "../recipes/access-recipes";
import { byCause } from "../recipes/by-cause";
import { neverAsked, stopped } from "../verdicts";

export const homepageServed: CheckDefinition = {
  id: "homepage_served",
  title: "Your home page answers an agent",
  passesWhen: "The home page is served to a plain request, with no error, challenge or password form.",
  run: judgeHome,
  recipe: byCause(MEND_SERVER_ERROR),
};

function judgeHome(facts: Facts): Verdict {
  const { home, homePage, evidence } = facts;
  const at = evidence.engine === "scan" ? evidence.home?.at : undefined;
  if (home.state === "not_reached") return neverAsked(facts, "your home page", evidence.home_url);
  if (home.state === "closed") return stopped(home, at, { waits_on: "citation_fetchers_allowed" });
  if (home.state !== "done")
    return stopped(home, at, isWall(home.obstacle) ? { walled: true, walled_page: "home" } : {});
  const empty = homePage !== null && isEmptyShell(homePage.page);
  return {
    result: "pass",
    evidence: `Your home page was served to a plain request${empty ? ", as an empty shell that scripts fill" : ""}.`,
    url: homePage?.url ?? evidence.home_url,
    at,
    measured: { empty_shell: empty },
  };
}
