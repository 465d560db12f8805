import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { GAME, alertOf, assertIsSample, importZip, leave, offerZip } from "./projects.mjs";
import { projectList, reportSays, sampleFiles, sampleWith, samples } from "./projects.mjs";
import { titleField, zipOf } from "./projects.mjs";
import { button, chooseFiles, evenhand, exportProject, folderOf } from "./support.mjs";
import { importFolder, pageTest, showPanel } from "./support.mjs";

const RESULT = "results/002-first-look";
const MARKUP = `<img src=x onerror="alert(1)"></title><b id=planted>`;

function renamed(files, rename) {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [rename(path), bytes]));
}

/** The zip of a game and one more file, after `change` has had that file's line of the directory. */
function altered(content, change) {
  const zip = zipOf({ ...GAME, "notes.txt": content });

  change(zip.subarray(zip.lastIndexOf("PK\x01\x02")));
  return zip;
}

async function assertRefused(page, cases) {
  for (const [zip, words] of cases) {
    await offerZip(page, zip);
    assert.match(await alertOf(page, "Nothing was imported.").innerText(), words);
    await button(page, "Dismiss").click();
  }
  assert.equal(await projectList(page).count(), 0);
}

pageTest("the stored sample of a project opens whole", async (page) => {
  await importZip(page, fs.readFileSync(join(samples, "project-1.zip")));
  await assertIsSample(page);
});

pageTest(
  "the command runs an export with its switches, and the page takes it back",
  async (page) => {
    await importZip(page, zipOf(sampleFiles()));
    const { files, folder } = await exportProject(page);
    const [, game] = String(files["evenhand-command.txt"]).trim().split("\nevenhand audit ");
    const { cells } = JSON.parse(
      evenhand(["run", ...game.split(" "), "--games", "9", "--json"], folder),
    );

    assert.equal(cells[0].rules.goal, 12);
    assert.match(evenhand(["report", "out"], join(folder, RESULT)), /1,000 games/);
    fs.writeFileSync(join(folder, RESULT, "out/more.csv"), "written by the command\n");
    await leave(page);
    await importFolder(page, folder);
    const manifest = (await exportProject(page)).files["project.json"];

    assert.equal(String(manifest), String(files["project.json"]));
  },
);

pageTest("a project is read as macOS and Windows pack and edit it", async (page) => {
  const files = sampleFiles();
  const edited = `\ufeff${String(files["project.json"]).replaceAll("\n", "\r\n")}`;
  const zips = [
    zipOf({
      "fox/": "",
      ...renamed(files, (path) => `fox/${path}`),
      ...renamed(files, (path) => `__MACOSX/fox/._${path}`),
      "fox/.DS_Store": "x",
      "fox/.git/hooks/pre-commit": "x",
    }),
    zipOf({
      ...renamed({ ...files, "project.json": edited }, (path) =>
        `a/b/${path}`.replaceAll("/", "\\"),
      ),
      "a\\Thumbs.db": "x",
      "a\\b\\~$deck.xlsx": "x",
    }),
    zipOf(
      renamed(files, (path) => `./${path}`),
      { level: 0 },
    ),
  ];

  for (const zip of zips) {
    await importZip(page, zip);
    await assertIsSample(page);
    await leave(page);
  }
});

pageTest("a zip64, as cloud drives make, is read", async (page) => {
  const folder = folderOf(GAME);
  const pack = `import zipfile
zipfile.ZIP64_LIMIT = 0
with zipfile.ZipFile("wide.zip", "w", zipfile.ZIP_DEFLATED) as zip:
    for name in "game.lua", "deck.csv": zip.write(name)`;

  execFileSync("python3", ["-c", pack], { cwd: folder });
  await importZip(page, fs.readFileSync(join(folder, "wide.zip")));
  const { files } = await exportProject(page);

  for (const [path, text] of Object.entries(GAME)) assert.equal(String(files[path]), text);
});

pageTest("a name with an accent is the same from any system", async (page) => {
  const ofWindows = zipOf({ ...GAME, "d_s.csv": "x" })
    .toString("latin1")
    .replaceAll("d_s.csv", "d\x82s.csv");

  for (const zip of [Buffer.from(ofWindows, "latin1"), zipOf({ ...GAME, "de\u0301s.csv": "x" })]) {
    await importZip(page, zip);
    assert.ok("dés.csv" in (await exportProject(page)).files);
    await leave(page);
  }
});

pageTest("loose files and a dropped folder are projects too", async (page) => {
  const folder = folderOf({ "Hare/race.lua": GAME["game.lua"], "Hare/deck.csv": GAME["deck.csv"] });
  const paths = ["race.lua", "deck.csv"].map((name) => join(folder, "Hare", name));
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, "Hare")], dragOperationsMask: 1 };

  await chooseFiles(page, "Import a zip or files", paths);
  assert.equal(await titleField(page).inputValue(), "race");
  await leave(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  assert.equal(await titleField(page).inputValue(), "Hare");
  assert.equal(String((await exportProject(page)).files["deck.csv"]), GAME["deck.csv"]);
});

pageTest("a stopped training survives an import", async (page) => {
  const path = `${RESULT}/out/.training/first.model`;

  await importZip(page, zipOf({ ...sampleFiles(), [path]: "half" }));
  assert.equal(String((await exportProject(page)).files[path]), "half");
});

pageTest("what is no project is refused with the cause", async (page) => {
  await assertRefused(page, [
    [Buffer.from("not a zip"), /not an ordinary zip/],
    [zipOf(GAME).subarray(0, 300), /damaged/],
    [altered("text", (line) => line.writeUInt32LE(7, 16)), /“notes.txt” is damaged/],
    [altered("text", (line) => line.writeUInt16LE(1, 8)), /has a password/],
    [zipOf({ "cards.csv": "card" }), /no rules/],
    [zipOf({ "game.lua.txt": "" }), /Take the .txt off/],
    [zipOf({ "inner.zip": zipOf(GAME) }), /Unpack “inner.zip” first/],
    [zipOf({ "a/project.json": "", "a/game.lua": "", "b.txt": "" }), /Import its folder alone/],
    [zipOf({ "a.lua": "", "b.lua": "" }), /Both “a.lua” and “b.lua”/],
    [zipOf({ ...GAME, "project.json": "{" }), /not JSON/],
    [zipOf(sampleWith((project) => (project.format = 2))), /format 2, from a newer Evenhand/],
    [zipOf(sampleWith((project) => (project.results[0].date = "soon"))), /results\[0\].date/],
    [zipOf(sampleWith((project) => (project.game = "lost.lua"))), /“lost.lua”, which is not there/],
  ]);
});

pageTest("too much is refused before it is unpacked", async (page) => {
  const many = Array.from({ length: 20_001 }, (_, at) => [`${at}.txt`, ""]);
  const large = join(folderOf({ "large.zip": "" }), "large.zip");

  await assertRefused(page, [
    [altered("x", (line) => line.writeUInt32LE(4e9, 24)), /4,001 MB, and the limit is 200 MB/],
    [altered("x", (line) => line.writeUInt32LE(5e7, 24)), /51 MB, and the limit is 40 MB/],
    [altered(Buffer.alloc(2e7), (line) => line.writeUInt32LE(9, 24)), /“notes.txt” is damaged/],
    [zipOf(Object.fromEntries(many), { level: 0 }), /more than 20,000 files/],
  ]);
  fs.truncateSync(large, 3e9);
  await chooseFiles(page, "Import a zip or files", large);
  await alertOf(page, "3,000 MB, and the limit is 200 MB").waitFor();
});

pageTest("nothing in an import may point outside its folder", async (page) => {
  const paths = ["../up.csv", "a/../../up.csv", "/top.csv", "..\\up.csv", "C:\\top.csv"];
  const words = ["/elsewhere", "--out=../up", "a/../..", "plugin.so", "\x1b[201~"];
  const withWord = (word) => sampleWith((project) => project.results[0].commands[0].push(word));
  const ofGame = (game) => zipOf({ ...sampleWith((project) => (project.game = game)), [game]: "" });

  await assertRefused(page, [
    ...paths.map((path) => [zipOf({ ...GAME, [path]: "x" }), /points outside/]),
    ...words.map((word) => [zipOf(withWord(word)), /commands\[0\].* reaches outside/]),
    [zipOf({ ...GAME, "deck.csv/in.csv": "x" }), /Two things in it are called “deck.csv”/],
    [zipOf(sampleWith((project) => (project.deck = "../deck.csv"))), /not there/],
    [zipOf(sampleWith((project) => (project.results[0].folder = ".."))), /a folder in results/],
    [ofGame("plugin.so"), /cannot be the rules/],
    [ofGame("--out=a.lua"), /cannot be the rules/],
  ]);
});

pageTest("an import's text stays text, and its stored page is never shown", async (page) => {
  const word = `$(echo run); \`echo run\` ' ${MARKUP}`;
  const files = sampleWith((project) => {
    project.title = project.results[1].title = MARKUP;
    project.results[1].commands = [["run", word]];
  });
  const result = JSON.parse(String(files[`${RESULT}/out/result.json`]));

  result.about.title = MARKUP;
  files[`${RESULT}/out/result.json`] = JSON.stringify(result);
  files[`${RESULT}/out/report.html`] = "<b id=planted>Stored</b>";
  await importZip(page, zipOf(files));
  await reportSays(page, MARKUP);
  assert.equal(await page.title(), `${MARKUP} · Evenhand`);
  const panel = await showPanel(page, "Results");

  await button(panel, "Command").click();
  const line = await panel.locator("pre").innerText();

  assert.equal(String(execSync(`evenhand() { printf %s "$2"; }; ${line}`)), word);
  for (const frame of page.frames()) assert.equal(await frame.locator("#planted").count(), 0);
  assert.match((await exportProject(page)).zip, /\/[a-z0-9-]+\.zip$/);
  await leave(page);
  await button(page, MARKUP).waitFor();
  assert.equal(await page.locator("#planted").count(), 0);
});
