import type { DeepCheck } from "../definition";
import { SERVE_HTTPS } from "../recipes/policy-recipes";
import { isSome, notProbed, tallied } from "../verdicts";

export const LOCAL_HOST = /^[\d.]+$|^\[|^[^.]+$|\.(?:localhost|local|internal|test)$/;

export const secureConnection: DeepCheck = {
  id: "secure_connection",
  dimension: "trust",
  severity: "high",
  source: "hard",
  title: "Shopping happens over HTTPS",
  passesWhen:
    "Every page that we read, the checkout included, is served over HTTPS. A store that is tested on a local address is not probed.",
  run(facts) {
    if (LOCAL_HOST.test(new URL(facts.evidence.home_url).hostname)) {
      return notProbed(facts, "The store was tested on a local address, where HTTPS is not expected.");
    }
    const examined = facts.pages.map(({ url, at }) => ({
      url,
      at,
      fault: url.startsWith("http:") ? "served over HTTP" : null,
    }));
    if (!isSome(examined)) return notProbed(facts, "We read no page.");
    return tallied(examined, { noun: "page", sound: "came over HTTPS", faulty: "the connection was not encrypted" });
  },
  recipe: () => SERVE_HTTPS,
};
