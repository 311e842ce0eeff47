import {
  channelListSchema,
  channelRequestSchema,
  deliveryListSchema,
  deliverySchema,
  newChannelSchema,
} from "@/lib/service/alerts/schemas";
import { stripePageSchema, subscriptionSchema } from "@/lib/service/subscription/schemas";
import {
  hookSchema,
  incidentListSchema,
  incidentQuerySchema,
  startedWalksSchema,
  tokenQuerySchema,
  watchListSchema,
  watchRequestSchema,
  watchSchema,
} from "@/lib/service/watches/schemas";
import type { Operation } from "./operation";

type ForMembers = Omit<Operation, "access"> & Partial<Pick<Operation, "access">>;

const forMembers = (operations: ForMembers[]): Operation[] => operations.map((each) => ({ access: "member", ...each }));

const NOT_WATCHED = { 404: "You have no such store, or it is not watched." };
const NO_CHANNEL = { 404: "You have no webhook with this id." };
const STARTED = {
  202: { description: "The walks are queued.", schema: startedWalksSchema },
  402: "The watch is not paid for.",
  403: "The store is no longer verified, or is opted out.",
};

export const WATCH_OPERATIONS = forMembers([
  {
    id: "listWatches",
    route: "GET /api/watches",
    summary: "List your watches, worst first",
    answers: { 200: { description: "Each with its journeys' last 24 walks.", schema: watchListSchema } },
  },
  {
    id: "getWatch",
    route: "GET /api/stores/{id}/watch",
    summary: "Read a store's watch",
    answers: { 200: { description: "With its journeys' last 60 walks.", schema: watchSchema }, ...NOT_WATCHED },
  },
  {
    id: "setWatch",
    route: "PUT /api/stores/{id}/watch",
    summary: "Watch a store, or replace its interval and journeys",
    body: watchRequestSchema,
    answers: {
      200: { description: "The watch. New journeys are walked at once.", schema: watchSchema },
      403: "The store is not verified, or is opted out.",
      404: "You have no store with this id.",
    },
  },
  {
    id: "removeWatch",
    route: "DELETE /api/stores/{id}/watch",
    summary: "Stop watching a store",
    answers: { 204: "Removed, with its incidents. Its reports stay.", 404: "You have no store with this id." },
  },
  {
    id: "walkNow",
    route: "POST /api/stores/{id}/watch/walks",
    summary: "Walk every journey now",
    answers: { ...STARTED, ...NOT_WATCHED },
  },
  {
    id: "createDeployHook",
    route: "POST /api/stores/{id}/watch/hook",
    summary: "Make the watch's deploy hook, in place of any earlier one",
    answers: { 201: { description: "The hook.", schema: hookSchema }, ...NOT_WATCHED },
  },
  {
    id: "callDeployHook",
    route: "POST /api/deploy-hook",
    summary: "Walk every journey now, with no key. The body is ignored",
    access: "open",
    query: tokenQuerySchema,
    answers: { ...STARTED, 404: "The hook is not known, or has been replaced." },
  },
  {
    id: "listIncidents",
    route: "GET /api/incidents",
    summary: "List your incidents",
    query: incidentQuerySchema,
    answers: { 200: { description: "The latest 100, newest first.", schema: incidentListSchema } },
  },
]);

export const ALERT_OPERATIONS = forMembers([
  {
    id: "listAlertChannels",
    route: "GET /api/alert-channels",
    summary: "List the webhooks that your alerts go to",
    answers: { 200: { description: "Oldest first.", schema: channelListSchema } },
  },
  {
    id: "addAlertChannel",
    route: "POST /api/alert-channels",
    summary: "Send your alerts to a webhook or to Slack too",
    body: channelRequestSchema,
    answers: {
      201: { description: "Added.", schema: newChannelSchema },
      409: "You have it already, or have too many.",
    },
  },
  {
    id: "removeAlertChannel",
    route: "DELETE /api/alert-channels/{id}",
    summary: "Remove a webhook, with its deliveries",
    answers: { 204: "Removed.", ...NO_CHANNEL },
  },
  {
    id: "sendTestAlert",
    route: "POST /api/alert-channels/{id}/test",
    summary: "Send a test. The id `mail` stands for your mailbox",
    answers: { 200: { description: "How it went. A test is not retried.", schema: deliverySchema }, ...NO_CHANNEL },
  },
  {
    id: "listDeliveries",
    route: "GET /api/deliveries",
    summary: "List the deliveries of your alerts",
    answers: { 200: { description: "The latest 50, newest first.", schema: deliveryListSchema } },
  },
  {
    id: "getAlertPicture",
    route: "GET /api/alerts/{id}/pictures/{name}",
    summary: "Fetch a picture, by the address in an alert",
    access: "open",
    query: tokenQuerySchema,
    answers: {
      200: { description: "The picture.", mediaTypes: ["image/jpeg", "image/png"] },
      404: "There is no such picture.",
      410: "It has been deleted.",
    },
  },
]);

export const SUBSCRIPTION_OPERATIONS = forMembers([
  {
    id: "getSubscription",
    route: "GET /api/subscription",
    summary: "Read your subscription",
    answers: { 200: { description: "As Stripe has it.", schema: subscriptionSchema } },
  },
  {
    id: "subscribe",
    route: "POST /api/subscription/checkout",
    summary: "Get the page at which to pay for your watches",
    answers: {
      200: { description: "Stripe Checkout. Any earlier page can no longer be paid.", schema: stripePageSchema },
      409: "No walk has given a verdict yet, you have a subscription, or billing is off.",
      503: "Stripe could not be reached.",
    },
  },
  {
    id: "openBillingPortal",
    route: "POST /api/subscription/portal",
    summary: "Get the page at which to change or cancel your subscription",
    answers: {
      200: { description: "Stripe's customer portal.", schema: stripePageSchema },
      404: "You have no subscription.",
      503: "Stripe could not be reached.",
    },
  },
]);
