import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { GAME, alertOf, assertIsSample, importZip, leave, projectList } from "./projects.mjs";
import { sampleFiles, sampleWith, samples, titleField, zipOf } from "./projects.mjs";
import { button, exportProject, openPage, pageTest, showPanel } from "./support.mjs";

/** Runs in the page: replaces its database with one of `version`, with `files` for the bytes. */
function plant({ version, stores, files }) {
  const revive = (_, value) => {
    if (value?.bytes_of) return Uint8Array.from(files[value.bytes_of]);
    return value?.map_of ? new Map(Object.entries(value.map_of)) : value;
  };

  window.indexedDB.deleteDatabase("evenhand");
  const opening = window.indexedDB.open("evenhand", version);

  opening.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(JSON.parse(stores, revive))) {
      const store = opening.result.createObjectStore(name);

      for (const { key, value } of records) store.put(value, key);
    }
  };
  return new Promise((done) => (opening.onsuccess = () => done(opening.result.close())));
}

async function plantSample(page, version) {
  const stores = fs.readFileSync(join(samples, "storage-1.json"), "utf8");
  const files = Object.entries(sampleFiles()).map(([path, bytes]) => [path, [...bytes]]);

  await button(page, "My game, from scratch").waitFor();
  await page.evaluate(plant, { version, stores, files: Object.fromEntries(files) });
  await page.reload();
}

pageTest("a project and its results survive a reload, and the tab's end", async (page) => {
  await importZip(page, zipOf(sampleFiles()));
  await page.reload();
  await assertIsSample(page);
  await titleField(page).fill("Renamed");
  await leave(page);
  await page.close();
  const later = await openPage(page.context());

  await button(later, "Renamed").click();
  await titleField(later).fill("Fox and hare");
  await assertIsSample(later);
});

pageTest(
  "the last keystroke and a deleted result are as they were after a reload",
  async (page) => {
    await importZip(page, zipOf(sampleFiles()));
    await button(page, "Delete").click();
    await button(page, "Delete it").click();
    await (await showPanel(page, "Rules")).getByText("function play()").click();
    await page.keyboard.press("Control+End");
    await page.keyboard.type("-- the end");
    await showPanel(page, "Cards");
    await page.reload();
    await page.getByRole("tabpanel", { name: "Cards" }).waitFor();
    const { files } = await exportProject(page);
    const { results, last_number } = JSON.parse(String(files["project.json"]));

    assert.equal(String(files["game.lua"]), `${GAME["game.lua"]}-- the end`);
    assert.deepEqual([results.map(({ number }) => number), last_number], [[1], 3]);
  },
);

pageTest("leaving asks first while games are being played", async (page) => {
  const endless = ["run", "game.lua", "--agents", "random", "--games", "1000000000", "--resume"];
  const files = sampleWith(
    (project) => (project.results[1].commands = [[...endless, "--out", "on"]]),
  );

  await importZip(page, zipOf(files));
  await button(page, "Go on").click();
  await button(page, "All projects").click();
  await button(page, "Stay").click();
  await button(page, "All projects").click();
  await button(page, "Leave").click();
  await projectList(page).getByText("2 results").waitFor();
  while (page.workers().length > 0) await once(page.workers()[0], "close");
});

pageTest("the stored sample of a browser's storage opens whole", async (page) => {
  await plantSample(page, 1);
  await button(page, "Fox and hare").click();
  await assertIsSample(page);
});

pageTest("storage that a newer page wrote is named as such, and left alone", async (page) => {
  await plantSample(page, 2);
  await alertOf(page, "A newer Evenhand").waitFor();
  await importZip(page, zipOf(sampleFiles()));
  await assertIsSample(page);
  assert.deepEqual(await page.evaluate(() => window.indexedDB.databases()), [
    { name: "evenhand", version: 2 },
  ]);
});

pageTest("full storage says so, and the work is saved once there is room", async (page) => {
  const session = await page.context().newCDPSession(page);
  const allow = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: "file://", quotaSize });
  const art = randomBytes(1e6);

  await allow(5e5);
  await importZip(page, zipOf({ ...GAME, "art.png": art }), "Large.zip");
  await alertOf(page, "storage is full").waitFor();
  assert.deepEqual((await exportProject(page)).files["art.png"], art);
  await leave(page);
  await projectList(page).getByText("not saved").waitFor();
  await allow(1e9);
  await button(page, "Save again").click();
  await alertOf(page, "storage is full").waitFor({ state: "detached" });
  await page.reload();
  await button(page, "Large").click();
  assert.deepEqual((await exportProject(page)).files["art.png"], art);
});

function blockStorage() {
  window.IDBFactory.prototype.open = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
}

pageTest(
  "blocked storage says so, keeps the work in the tab, and warns before that closes",
  async (page) => {
    await alertOf(page, "blocking storage").waitFor();
    await importZip(page, zipOf(sampleFiles()));
    await leave(page);
    await button(page, "Fox and hare").click();
    await assertIsSample(page);
    const [warning] = await Promise.all([
      page.waitForEvent("dialog"),
      page.close({ runBeforeUnload: true }),
    ]);

    assert.equal(warning.type(), "beforeunload");
    await warning.dismiss();
  },
  { before: (context) => context.addInitScript(blockStorage) },
);

pageTest("a second tab waits for a project, and then has the first one's changes", async (page) => {
  await importZip(page, zipOf(GAME), "Hare.zip");
  const second = await openPage(page.context());

  await button(second, "Delete Hare").click();
  await button(second.getByRole("dialog"), "Delete").click();
  await alertOf(second, "open in another tab. Close it there, and then delete it").waitFor();
  await button(second, "Hare").click();
  await alertOf(second, "This project is open in another tab").waitFor();
  await titleField(page).fill("Changed");
  await leave(page);
  assert.equal(await titleField(second).inputValue(), "Changed");

  await button(page, "Changed").click();
  await button(page, "Work on a copy").click();
  assert.equal(await titleField(page).inputValue(), "Copy of Changed");
});
