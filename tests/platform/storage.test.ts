import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { db } from "@/lib/service/database/client";
import { applyRetention } from "@/lib/service/storage/retention";
import { pendingBlobs, readScreenshot, storedBlobs } from "@/lib/service/storage/run-blobs";
import { DAY, fromNow } from "@/lib/service/time";
import { lacksS3, startS3 } from "@/tests/support/s3";
import { configure, useService } from "@/tests/support/service";
import { queueRun, reload } from "./runs";

useService();

const PICTURE = Buffer.from([0xff, 0xd8, 0, 1, 2, 0xff, 0xd9]);

async function finishedRun(fields) {
  const { id } = await queueRun(fields);
  const blobs = pendingBlobs(id);
  const name = await blobs.put(PICTURE, "jpg");
  await blobs.flush();
  const kept = { events: { create: { number: 1, event: {} } }, evidence: { create: { evidence: {} } } };
  await db().run.update({ where: { id }, data: { state: "finished", document: { screenshot: name }, ...kept } });
  return { id, name };
}

async function bytesOf({ id, name }) {
  const bytes = await storedBlobs(id).get(name);
  return bytes && Buffer.from(bytes);
}

test("progress goes after 7 days, anonymous scans after 90, evidence after 180, and an owner's documents stay", async () => {
  const { id: userId } = await db().user.create({ data: { email: "owner@mail.example" } });
  await finishedRun();
  const owned = await finishedRun({ userId });
  async function leftAfter(days) {
    await applyRetention(fromNow(days * DAY));
    return Promise.all([db().runEvent, db().run, db().runEvidence, db().blob].map((table) => table.count()));
  }
  expect(await leftAfter(6)).toEqual([2, 2, 2, 2]);
  expect(await leftAfter(8)).toEqual([0, 2, 2, 2]);
  expect(await leftAfter(89)).toEqual([0, 2, 2, 2]);
  expect(await leftAfter(91)).toEqual([0, 1, 1, 1]);
  expect(await leftAfter(179)).toEqual([0, 1, 1, 1]);
  expect(await bytesOf(owned)).toEqual(PICTURE);
  expect(await leftAfter(181)).toEqual([0, 1, 0, 0]);
  await expect(readScreenshot(await reload(owned.id), owned.name)).rejects.toMatchObject({ status: 410 });
});

test("retention works through more rows than one batch", async () => {
  const { id: runId } = await queueRun();
  await db().runEvent.createMany({ data: Array.from({ length: 1200 }, (_, number) => ({ runId, number, event: {} })) });
  await applyRetention(fromNow(8 * DAY));
  expect(await db().runEvent.count()).toBe(0);
});

test("a picture is served only through the run that shows it", async () => {
  const { id, name } = await finishedRun();
  expect((await readScreenshot(await reload(id), name)).mediaType).toBe("image/jpeg");
  await expect(readScreenshot(await queueRun(), name)).rejects.toMatchObject({ status: 404 });
});

describe.skipIf(lacksS3())("with an S3 server", () => {
  let s3 = null;
  beforeAll(async () => {
    s3 = await startS3();
  });
  afterAll(() => s3?.close());

  test("new blobs go to the bucket, older ones are still read, and a deleted run's objects are removed", async () => {
    const earlier = await finishedRun();
    configure(s3.env);
    const [kept, deleted] = [await finishedRun(), await finishedRun()];
    expect(await db().blob.count({ where: { bytes: null } })).toBe(2);
    expect([await bytesOf(earlier), await bytesOf(deleted)]).toEqual([PICTURE, PICTURE]);

    await db().run.delete({ where: { id: deleted.id } });
    await applyRetention();
    expect([await s3.holds(`${kept.id}/${kept.name}`), await s3.holds(`${deleted.id}/${deleted.name}`)]).toEqual([
      true,
      false,
    ]);
    expect(await db().blob.count()).toBe(2);
  });

  test("a wrong key is an error, never a missing blob", async () => {
    configure(s3.env);
    const run = await finishedRun();
    configure({ ...s3.env, S3_SECRET_ACCESS_KEY: "wrong" });
    await expect(bytesOf(run)).rejects.toThrow("403 SignatureDoesNotMatch");
  });
});
