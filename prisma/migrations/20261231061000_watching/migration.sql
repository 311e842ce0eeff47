ALTER TYPE "RunPurpose" ADD VALUE 'watch';
ALTER TYPE "RunPurpose" ADD VALUE 'watch_now';

CREATE TYPE "WatchInterval" AS ENUM ('hourly', 'six_hourly', 'daily');
CREATE TYPE "WalkCause" AS ENUM ('schedule', 'request', 'confirm', 'trial');
CREATE TYPE "WalkVerdict" AS ENUM ('reached', 'blocked', 'not_tested');
CREATE TYPE "ChannelKind" AS ENUM ('webhook', 'slack');
CREATE TYPE "DeliveryState" AS ENUM ('pending', 'delivered', 'failed');

CREATE TABLE "StoreWatch" (
    "storeId" TEXT NOT NULL,
    "interval" "WatchInterval" NOT NULL,
    "hookHash" TEXT,
    "provenAt" TIMESTAMP(3),
    "noticedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "StoreWatch_pkey" PRIMARY KEY ("storeId")
);
CREATE UNIQUE INDEX "StoreWatch_hookHash_key" ON "StoreWatch"("hookHash");

CREATE TABLE "Journey" (
    "id" TEXT NOT NULL,
    "number" SERIAL NOT NULL,
    "storeId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "options" JSON NOT NULL,
    "nextDueAt" TIMESTAMP(3) NOT NULL,
    "pendingRunId" TEXT,
    "walkAgain" BOOLEAN NOT NULL DEFAULT false,
    "passed" TEXT[],
    "rubricVersion" TEXT,

    CONSTRAINT "Journey_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "Journey_storeId_idx" ON "Journey"("storeId");
CREATE INDEX "Journey_nextDueAt_idx" ON "Journey"("nextDueAt");
CREATE INDEX "Journey_pendingRunId_idx" ON "Journey"("pendingRunId");

CREATE TABLE "JourneyWalk" (
    "runId" TEXT NOT NULL,
    "journeyId" TEXT,
    "cause" "WalkCause" NOT NULL,
    "verdict" "WalkVerdict",
    "step" TEXT,
    "headline" TEXT,
    "confirmMs" INTEGER,
    "failing" TEXT[],
    "hasEvidence" BOOLEAN NOT NULL DEFAULT true,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "JourneyWalk_pkey" PRIMARY KEY ("runId")
);
CREATE INDEX "JourneyWalk_journeyId_endedAt_idx" ON "JourneyWalk"("journeyId", "endedAt");
CREATE INDEX "JourneyWalk_journeyId_hasEvidence_idx" ON "JourneyWalk"("journeyId", "hasEvidence");

CREATE TABLE "Incident" (
    "id" TEXT NOT NULL,
    "journeyId" TEXT NOT NULL,
    "headline" TEXT NOT NULL,
    "beforeRunId" TEXT,
    "firstRunId" TEXT NOT NULL,
    "confirmingRunId" TEXT NOT NULL,
    "closingRunId" TEXT,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "Incident_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "Incident_journeyId_closedAt_idx" ON "Incident"("journeyId", "closedAt");

CREATE TABLE "AlertChannel" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" "ChannelKind" NOT NULL,
    "host" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AlertChannel_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "AlertChannel_userId_idx" ON "AlertChannel"("userId");

CREATE TABLE "Alert" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "incidentId" TEXT,
    "message" JSON NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Alert_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "Alert_userId_createdAt_idx" ON "Alert"("userId", "createdAt");
CREATE INDEX "Alert_incidentId_idx" ON "Alert"("incidentId");
CREATE INDEX "Alert_createdAt_idx" ON "Alert"("createdAt");

CREATE TABLE "Delivery" (
    "id" TEXT NOT NULL,
    "alertId" TEXT NOT NULL,
    "channelId" TEXT,
    "state" "DeliveryState" NOT NULL DEFAULT 'pending',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "nextAttemptAt" TIMESTAMP(3),
    "attemptedAt" TIMESTAMP(3),
    "result" TEXT,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "Delivery_alertId_idx" ON "Delivery"("alertId");
CREATE INDEX "Delivery_channelId_idx" ON "Delivery"("channelId");
CREATE INDEX "Delivery_nextAttemptAt_idx" ON "Delivery"("nextAttemptAt");

CREATE TABLE "Subscription" (
    "userId" TEXT NOT NULL,
    "customerId" TEXT NOT NULL,
    "sessionId" TEXT,
    "status" TEXT,
    "stores" INTEGER NOT NULL DEFAULT 0,
    "renewsAt" TIMESTAMP(3),
    "endsAt" TIMESTAMP(3),
    "readAt" TIMESTAMP(3),
    "nextCheckAt" TIMESTAMP(3),
    "settledUntil" TIMESTAMP(3),

    CONSTRAINT "Subscription_pkey" PRIMARY KEY ("userId")
);
CREATE UNIQUE INDEX "Subscription_customerId_key" ON "Subscription"("customerId");
CREATE INDEX "Subscription_nextCheckAt_idx" ON "Subscription"("nextCheckAt");

ALTER TABLE "StoreWatch" ADD CONSTRAINT "StoreWatch_storeId_fkey" FOREIGN KEY ("storeId") REFERENCES "Store"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Journey" ADD CONSTRAINT "Journey_storeId_fkey" FOREIGN KEY ("storeId") REFERENCES "StoreWatch"("storeId") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "JourneyWalk" ADD CONSTRAINT "JourneyWalk_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "JourneyWalk" ADD CONSTRAINT "JourneyWalk_journeyId_fkey" FOREIGN KEY ("journeyId") REFERENCES "Journey"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Incident" ADD CONSTRAINT "Incident_journeyId_fkey" FOREIGN KEY ("journeyId") REFERENCES "Journey"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "AlertChannel" ADD CONSTRAINT "AlertChannel_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_alertId_fkey" FOREIGN KEY ("alertId") REFERENCES "Alert"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "AlertChannel"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Subscription" ADD CONSTRAINT "Subscription_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
