import type { Entry } from "./checkout-actions";
import type { SeenControl, Sight } from "./sight";

type CheckoutMove = { tool: "fill"; input: { fields: Entry[] } } | { tool: "press"; input: { ref: number } };

/** The next thing to do in a checkout: fill what is empty, choose a delivery, go forward. Null when nothing is known. */
export function nextCheckoutMove({ fields, controls }: Sight, tried: Set<string>): CheckoutMove | null {
  const isNew = (key: string): boolean => !tried.has(key) && Boolean(tried.add(key));
  // A second line of an address is left empty.
  const open = fields.filter(
    ({ fits, isFilled, isRequired }, place) =>
      fits && !isFilled && (isRequired || fields[place - 1]?.fits !== fits || fits.includes("@")),
  );
  const page = [...fields, ...controls].map(({ label }) => label).join();
  if (open.length > 0 && isNew(`fill ${page} ${open.length}`)) {
    return { tool: "fill", input: { fields: open.slice(0, 20).map(({ ref, fits }) => ({ ref, text: fits ?? "" })) } };
  }
  const usable = controls.filter(({ isDisabled }) => !isDisabled);
  const deliveries = usable.filter(({ meaning }) => meaning === "delivery");
  const wanted = [
    ...(deliveries.some(({ isChosen }) => isChosen) ? [] : deliveries.slice(0, 1)),
    ...usable.filter(({ meaning }) => meaning === "forward"),
  ];
  // Two buttons of one page may have the same name.
  const placeOf = (control: SeenControl): number => controls.indexOf(control);
  const control = wanted.find((each) => isNew(`press ${page} ${placeOf(each)}`));
  return control ? { tool: "press", input: { ref: control.ref } } : null;
}
