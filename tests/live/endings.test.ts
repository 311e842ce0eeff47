import { expect, test } from "vitest";
import { gradeRun } from "@/lib/checks/deep/live/grade-run";
import { judgeLive } from "@/lib/checks/deep/live/judge-ending";
import { liveRunEvidenceSchema } from "@/lib/run/live-evidence";
import { plainPage, type Routes } from "@/tests/stores/kit";
import { openShop } from "./shop";

const endingOf = (run) =>
  judgeLive({ network_profile: null, tasks_asked: 1, runs: [run], not_run: null, test_order: null })?.runs[0]?.ending;

test("an ending is judged again from the attempts that it keeps", async (t) => {
  const { run } = await openShop(t, { "GET /checkout": () => ({ status: 500, body: "Internal Server Error" }) });
  const saved = liveRunEvidenceSchema.parse(JSON.parse(JSON.stringify(await run("exact_variant"))));
  const { grounds, ...recorded } = saved.ending;
  expect(recorded.kind).toBe("obstacle");

  const misjudged = { ...saved, ending: { ...saved.ending, kind: "our_limit", detail: "", obstacle: null } };
  expect(endingOf(misjudged)).toMatchObject(recorded);
  const triedOnce = {
    ...saved,
    ending: { ...recorded, grounds: { ...grounds, attempts: grounds?.attempts.slice(0, 1) } },
  };
  expect(endingOf(triedOnce)?.kind).toBe("our_limit");
  expect(endingOf({ ...saved, ending: recorded })).toEqual(recorded);
});

/** One page, on which each method is fetched when its button is pressed. */
function pickers(offers: { delivery: boolean; payment: boolean }): Routes {
  const picker = (step: string) => `<fieldset><legend>${step} method</legend><div>
<input type="text" readonly id="${step}" placeholder="Choose ${step} method"><button type="button" onclick="list('${step}')">Choose</button>
</div><p id="no-${step}"></p></fieldset>`;
  const fields = ["Email", "Full name", "Address", "City", "Postal code"].map(
    (label) => `<label>${label} <input name="${label}" required></label>`,
  );
  const script = `<script>const offers = ${JSON.stringify({ shipping: offers.delivery, payment: offers.payment })};
function list(step) {
  if (!offers[step]) return document.getElementById("no-" + step).textContent = "No " + step + " options are available.";
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.innerHTML = '<form><h2>' + step + ' method</h2><label><input type="radio" name="' + step + '_method" checked> Usual</label><button>Continue</button></form>';
  dialog.onsubmit = (event) => { event.preventDefault(); fetch("/picked/" + step, { method: "POST" }); document.getElementById(step).value = "Usual"; dialog.remove(); };
  dialog.showModal();
}</script>`;
  const body = `<form>${fields.join("")}</form>${picker("shipping")}${picker("payment")}<button type="button" disabled>Confirm order</button>${script}`;
  return {
    "GET /checkout": (visit) => plainPage(visit, "Checkout", body),
    "POST /picked/shipping": (visit) => plainPage(visit, "Saved", ""),
  };
}

test.for([
  [{ delivery: true, payment: true }, undefined],
  [{ delivery: false, payment: true }, "no_delivery_method"],
  [{ delivery: true, payment: false }, "no_payment_method"],
] as const)("a checkout that fetches its methods on demand is asked for them: %j", async ([offers, obstacle], t) => {
  const { run, store } = await openShop(t, pickers(offers));
  const done = await run("exact_variant");
  expect([gradeRun(done) === null, done.ending.obstacle?.kind]).toEqual([!obstacle, obstacle]);
  expect(store.log.requests.map(({ path }) => path)).not.toContain("/picked/payment");
});
