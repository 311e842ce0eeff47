import { z } from "zod";
import { LANES } from "@/lib/service/queue/boss";
import { healthSchema } from "@/lib/service/runs/schemas";
import type { Operation } from "./operation";

const stopQuery = z.object({ token: z.string().describe("From the mail's `List-Unsubscribe` header.") });

export const ACCOUNT_OPERATIONS: Operation[] = [
  {
    id: "exportAccount",
    route: "GET /api/account/export",
    summary: "Download everything we hold about you",
    access: "member",
    answers: { 200: { description: "Stores, claims, orders, disputes and runs.", mediaTypes: ["application/json"] } },
  },
  {
    id: "getInvoice",
    route: "GET /order/{id}/invoice",
    summary: "Go to a paid order's invoice at Stripe",
    access: "member",
    answers: { 303: "The invoice's address is in `Location`.", 404: "You have no such order, or it has no invoice." },
  },
  {
    id: "stopMail",
    route: "POST /api/mail/stop",
    summary: "Stop our mail in one click (RFC 8058)",
    access: "open",
    query: stopQuery,
    answers: { 204: "Stopped." },
  },
  {
    id: "openStopMail",
    route: "GET /api/mail/stop",
    summary: "Go to the page that stops our mail",
    access: "open",
    query: stopQuery,
    answers: { 303: "Nothing was changed." },
  },
  {
    id: "readSession",
    route: "GET /api/auth/{nextauth}",
    summary: "Read next-auth's `session`, `csrf` or `providers`",
    access: "open",
    answers: { 200: { description: "As next-auth gives it.", mediaTypes: ["application/json"] } },
  },
  {
    id: "sendSignInForm",
    route: "POST /api/auth/{nextauth}",
    summary: "The browser's forms: `signin/email` mails a link, `callback/email` uses it, `signout` ends the session",
    access: "open",
    body: z.object({ email: z.string(), token: z.string(), callbackUrl: z.string() }).partial(),
    bodyType: "application/x-www-form-urlencoded",
    answers: { 303: "On to the next page.", 502: "The mail could not be sent." },
  },
];

export const SERVICE_OPERATIONS: Operation[] = [
  {
    id: "getHealth",
    route: "GET /api/health",
    summary: "Ask whether the service is up",
    access: "open",
    query: z.object({ figures: z.string().optional().describe("Adds the queue's figures. Needs `CRON_SECRET`.") }),
    answers: { 200: { description: "It is up.", schema: healthSchema.loose() }, 503: "It is not." },
  },
  {
    id: "getSigningKeys",
    route: "GET /.well-known/http-message-signatures-directory",
    summary: "Get the public key with which a store can verify our requests",
    access: "open",
    answers: { 200: "The key directory of Web Bot Auth.", 404: "This server does not sign its requests." },
  },
  {
    id: "getAgentProfile",
    route: "GET /ucp/agent/{version}",
    summary: "Get the UCP profile of our agent, which stores fetch during a deep audit",
    access: "open",
    answers: {
      200: { description: "The profile for that version of UCP.", mediaTypes: ["application/json"] },
      404: "We do not know that version.",
    },
  },
  {
    id: "getOpenApi",
    route: "GET /api/openapi.json",
    summary: "Get this document",
    access: "open",
    answers: { 200: { description: "OpenAPI 3.1.", mediaTypes: ["application/json"] } },
  },
  {
    id: "receiveStripeEvent",
    route: "POST /api/stripe/webhook",
    summary: "For Stripe: an event, signed in the `Stripe-Signature` header",
    access: "open",
    answers: { 200: "Received.", 400: "The signature does not match, or billing is off." },
  },
  {
    id: "sweep",
    route: "GET /api/cron",
    summary: "For a serverless deployment's scheduler: run the periodic jobs",
    access: "cron",
    answers: { 204: "Done." },
  },
  {
    id: "execute",
    route: "POST /api/execute",
    summary: "For a serverless deployment itself: execute the next queued run",
    access: "cron",
    body: z.object({ lane: z.enum(LANES) }),
    answers: { 202: "Started." },
  },
];
