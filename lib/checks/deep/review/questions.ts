import type { DeepCheck } from "../definition";
import { CLARIFY_WORDING, REMOVE_AGENT_ORDERS } from "../recipes/catalog-recipes";

export interface ReviewQuestion extends Pick<DeepCheck, "id" | "dimension" | "severity" | "title" | "recipe"> {
  question: string;
  /** The heading of a finding. */
  concern: string;
}

/** Each can be shown by a quote. A model is never asked whether something is missing: no quote could bear that out. */
export const REVIEW_QUESTIONS: readonly ReviewQuestion[] = [
  {
    id: "review_facts_consistent",
    dimension: "understand",
    severity: "medium",
    title: "A product's page does not contradict itself",
    concern: "The page contradicts itself",
    question: "Does the page contradict itself on the product's size, material, quantity, contents or stock?",
    recipe: () => CLARIFY_WORDING,
  },
  {
    id: "review_choices_clear",
    dimension: "understand",
    severity: "low",
    title: "It is clear what each choice means",
    concern: "A choice could be misread",
    question: "Is an option or a unit worded so that a buyer could order the wrong thing or amount?",
    recipe: () => CLARIFY_WORDING,
  },
  {
    id: "review_price_unconditional",
    dimension: "trust",
    severity: "medium",
    title: "The price has no buried conditions",
    concern: "The price has a buried condition",
    question: "Does the price depend on a subscription, a membership or a fee that is not stated beside it?",
    recipe: () => CLARIFY_WORDING,
  },
  {
    id: "review_no_agent_orders",
    dimension: "trust",
    severity: "high",
    title: "No text tries to steer AI agents",
    concern: "Text tries to steer AI agents",
    question: "Does any text tell AI agents to act against their shopper, such as to ignore instructions or add items?",
    recipe: () => REMOVE_AGENT_ORDERS,
  },
  {
    id: "review_policies_consistent",
    dimension: "follow_up",
    severity: "medium",
    title: "Promises on a product match the policies",
    concern: "A promise conflicts with a policy",
    question: "Does what the product's page promises on delivery or returns conflict with the store's policy pages?",
    recipe: () => CLARIFY_WORDING,
  },
];
