import { z } from "zod";
import { disputeAcceptedSchema, disputeRequestSchema } from "@/lib/service/disputes/schemas";
import { auditRequestSchema, paymentRequiredSchema } from "@/lib/service/orders/schemas";
import { shareLinkSchema } from "@/lib/service/reports/share";
import { acceptedRunSchema, runStateSchema, scanRequestSchema } from "@/lib/service/runs/schemas";
import { historyQuerySchema, historySchema } from "@/lib/service/stores/schemas";
import type { Operation } from "./operation";

const ACCEPTED = { 202: { description: "Queued.", schema: acceptedRunSchema } };
const HIDDEN = { 404: "There is no such run, or it is not open to you." };
const shared = z.object({ share: z.string().optional().describe("The token of a share link.") });

export const RUN_OPERATIONS: Operation[] = [
  {
    id: "startScan",
    route: "POST /api/scans",
    summary: "Start a free scan, or get the one made in the last ten minutes",
    access: "optional",
    body: scanRequestSchema,
    answers: { ...ACCEPTED, 403: "The site has opted out." },
  },
  {
    id: "orderAudit",
    route: "POST /api/audits",
    summary: "Order a walk or a deep audit of a verified store",
    access: "member",
    body: auditRequestSchema,
    answers: {
      ...ACCEPTED,
      402: {
        description: "It starts once paid.",
        schema: paymentRequiredSchema,
        mediaTypes: ["application/problem+json"],
      },
      403: "You hold no claim on the store, or it has opted out.",
      409: "A bank payment for the same audit is still on its way.",
      422: "We could not audit the store as it is, so nothing is sold.",
    },
  },
  {
    id: "listRuns",
    route: "GET /api/runs",
    summary: "List your runs, newest first",
    access: "member",
    query: historyQuerySchema,
    answers: { 200: { description: "One page of runs.", schema: historySchema } },
  },
  {
    id: "getRun",
    route: "GET /api/runs/{id}",
    summary: "Read a run's state and, once finished, its document",
    access: "optional",
    query: shared,
    answers: { 200: { description: "The run.", schema: runStateSchema }, ...HIDDEN },
  },
  {
    id: "followRun",
    route: "GET /api/runs/{id}/events",
    summary: "Follow a run's progress",
    access: "optional",
    query: shared.extend({ after: z.number().int().optional().describe("Works like the `Last-Event-ID` header.") }),
    answers: {
      200: { description: "One event a step, then `event: finished`.", mediaTypes: ["text/event-stream"] },
      ...HIDDEN,
    },
  },
  {
    id: "getScreenshot",
    route: "GET /api/runs/{id}/screenshots/{name}",
    summary: "Get a picture that the run document names",
    access: "optional",
    query: shared,
    answers: { 200: { description: "The picture.", mediaTypes: ["image/jpeg", "image/png"] }, ...HIDDEN },
  },
  {
    id: "downloadReport",
    route: "GET /report/{id}/download/{format}",
    summary: "Download a report as `pdf`, `json` or `markdown`",
    access: "optional",
    query: shared,
    answers: {
      200: { description: "The file.", mediaTypes: ["application/pdf", "application/json", "text/markdown"] },
      ...HIDDEN,
    },
  },
  {
    id: "retest",
    route: "POST /api/runs/{id}/retest",
    summary: "Test the store again",
    access: "optional",
    query: shared.extend({ kind: z.literal("scan").optional().describe("A scan, even from a paid audit's report.") }),
    answers: { ...ACCEPTED, ...HIDDEN },
  },
  {
    id: "dispute",
    route: "POST /api/runs/{id}/disputes",
    summary: "Dispute checks of a report",
    access: "member",
    body: disputeRequestSchema,
    answers: {
      202: { description: "Opened.", schema: disputeAcceptedSchema },
      403: "You hold no claim on the store.",
      ...HIDDEN,
    },
  },
  {
    id: "shareRun",
    route: "PUT /api/runs/{id}/share",
    summary: "Make a share link for your private report, or get the one it has",
    access: "member",
    answers: { 200: { description: "The link.", schema: shareLinkSchema }, 403: "Consent is gone.", ...HIDDEN },
  },
  {
    id: "revokeShare",
    route: "DELETE /api/runs/{id}/share",
    summary: "Revoke the share link",
    access: "member",
    answers: { 204: "Revoked.", ...HIDDEN },
  },
];
