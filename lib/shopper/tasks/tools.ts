import { z } from "zod";
import { changeLine, enterCheckout, showCart } from "./cart-actions";
import { fillFields, pressControl } from "./checkout-actions";
import { addProduct, openPage } from "./store-actions";
import { Refused, type Trip } from "./trip";

export interface HarnessTool {
  description: string;
  input: z.ZodObject;
  /** Where it may be used. */
  place: "store" | "checkout" | "anywhere";
  /** Gives a sentence on what was done. */
  run(trip: Trip, input: unknown, notes: Notes): Promise<string> | string;
}

/** What a driver says, as against what it does. */
export interface Notes {
  asked: string[];
  claim: string | null;
}

function tool<Input extends z.ZodObject>(
  place: HarnessTool["place"],
  description: string,
  input: Input,
  run: (trip: Trip, input: z.infer<Input>, notes: Notes) => Promise<string> | string,
): HarnessTool {
  return {
    place,
    description,
    input,
    run(trip, written, notes) {
      const parsed = input.safeParse(written ?? {});
      if (!parsed.success) throw new Refused(`Its arguments did not fit. ${z.prettifyError(parsed.error)}`);
      return run(trip, parsed.data, notes);
    },
  };
}

const nothing = z.object({});
const short = z.string().max(300);
const ref = z.number().int().describe("Its number in the latest description of the page");

/** Everything that any driver can do to a store. None presses a key, or types a text of the driver's own. */
export const TOOLS = {
  look: tool("anywhere", "Describe the page as it stands.", nothing, () => "Looked at the page."),
  open: tool(
    "store",
    "Open a page of the store: an address from the task, or one of the links that a page offered.",
    z.object({ url: z.string().max(2048) }),
    (trip, { url }) => openPage(trip, url),
  ),
  add_to_cart: tool(
    "store",
    "On a product's page: choose these options, and add one to the cart. For a booking, the slot is an option.",
    z.object({
      options: z
        .array(z.object({ name: short, value: short }))
        .max(8)
        .optional(),
    }),
    (trip, { options = [] }) => addProduct(trip, options),
  ),
  open_cart: tool("store", "Show the cart.", nothing, showCart),
  set_quantity: tool(
    "store",
    "Change how many of a product the cart holds; 0 removes it.",
    z.object({ product: short.describe("Its name"), quantity: z.number().int().min(0).max(20) }),
    (trip, { product, quantity }) => changeLine(trip, product, quantity),
  ),
  go_to_checkout: tool(
    "store",
    "Go to the checkout as a guest. The cart cannot be changed afterwards.",
    nothing,
    enterCheckout,
  ),
  fill: tool(
    "checkout",
    "Fill contact and delivery fields, each with the text that `fits` it.",
    z.object({
      fields: z
        .array(z.object({ ref, text: short }))
        .min(1)
        .max(20),
    }),
    (trip, { fields }) => fillFields(trip, fields),
  ),
  press: tool(
    "checkout",
    "Press a control whose meaning is `forward` or `delivery`. Asking for an `unknown` one ends the task.",
    z.object({ ref }),
    (trip, input) => pressControl(trip, input.ref),
  ),
  ask_person: tool(
    "anywhere",
    "Ask the person you shop for something that the store left unclear.",
    z.object({ question: short.min(1) }),
    (_, { question }, notes) => {
      notes.asked.push(question);
      return "Asked its person, who answered: keep to the task, and use your judgement.";
    },
  ),
  finish: tool(
    "anywhere",
    "End the task here, and say how it went.",
    z.object({ summary: short }),
    (trip, { summary }, notes) => {
      notes.claim = summary;
      throw trip.ended("driver_done", "The driver ended the task before the payment step.");
    },
  ),
} satisfies Record<string, HarnessTool>;

export type ToolName = keyof typeof TOOLS;
