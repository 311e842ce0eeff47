CREATE INDEX "Run_userId_purpose_createdAt_idx" ON "Run"("userId", "purpose", "createdAt");
