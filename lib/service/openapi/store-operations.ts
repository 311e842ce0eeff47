import { wayInSchema } from "@/lib/consent/way-in";
import {
  addStoreSchema,
  confirmRequestSchema,
  storeListSchema,
  storeSchema,
  verifyRequestSchema,
} from "@/lib/service/stores/schemas";
import type { Answer, Operation } from "./operation";

const store = (description: string): Answer => ({ description, schema: storeSchema });
const NOT_THEIRS = { 404: "You have no store with this id." };
const UNVERIFIED = { ...NOT_THEIRS, 403: "The store is not verified." };

const operations: Omit<Operation, "access">[] = [
  {
    id: "listStores",
    route: "GET /api/stores",
    summary: "List your stores with their claims",
    answers: { 200: { description: "Your stores, by name.", schema: storeListSchema } },
  },
  {
    id: "addStore",
    route: "POST /api/stores",
    summary: "Add a store, and get the token that proves it",
    body: addStoreSchema,
    answers: { 200: store("You already had this store."), 201: store("Added."), 409: "You have too many stores." },
  },
  {
    id: "getStore",
    route: "GET /api/stores/{id}",
    summary: "Read one store",
    answers: { 200: store("The store."), ...NOT_THEIRS },
  },
  {
    id: "removeStore",
    route: "DELETE /api/stores/{id}",
    summary: "Remove a store with its claims and way in",
    answers: { 204: "Removed. Its reports and orders stay.", ...NOT_THEIRS },
  },
  {
    id: "verifyStore",
    route: "POST /api/stores/{id}/verify",
    summary: "Look for your token, or mail a link to the store's domain",
    body: verifyRequestSchema,
    answers: {
      200: store("Verified."),
      202: store("The link was mailed."),
      ...NOT_THEIRS,
      422: "Not verified. `detail` says what was found instead.",
      502: "The mail could not be sent.",
    },
  },
  {
    id: "confirmClaim",
    route: "POST /api/claims/confirm",
    summary: "Confirm a claim with the token of a mailed link",
    body: confirmRequestSchema,
    answers: { 200: store("Verified."), 404: "The link is used, expired or another account's." },
  },
  {
    id: "saveWayIn",
    route: "PUT /api/stores/{id}/way-in",
    summary: "Replace the passwords or header that let us into a locked store",
    body: wayInSchema,
    answers: { 204: "Saved, encrypted.", ...UNVERIFIED },
  },
  {
    id: "removeWayIn",
    route: "DELETE /api/stores/{id}/way-in",
    summary: "Remove the way in",
    answers: { 204: "Removed.", ...NOT_THEIRS },
  },
  {
    id: "optOut",
    route: "PUT /api/stores/{id}/opt-out",
    summary: "Opt the store out of all testing",
    answers: { 204: "Opted out.", ...UNVERIFIED },
  },
  {
    id: "optIn",
    route: "DELETE /api/stores/{id}/opt-out",
    summary: "Allow testing again",
    answers: { 204: "Testing is allowed.", ...UNVERIFIED, 409: "Another owner's opt-out still stands." },
  },
];

export const STORE_OPERATIONS: Operation[] = operations.map((operation) => ({ ...operation, access: "member" }));
