import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import {
  button,
  createProject,
  evenhand,
  exportProject,
  folderOf,
  importFolder,
  pageTest,
  showPanel,
} from "./support.mjs";

const MARKUP = `<img src=x onerror="document.title='run'">`;
const CARD = "<b>it's $(big)";

/** A race in which the first player is ahead, and whose texts would be markup if they could. */
const RACE = {
  "game.lua": `game {
    title = [[${MARKUP}]], players = { 2, 2 }, cards = "cards.csv", agent = "random",
    rules = { goal = { 12, min = 1, max = 99, help = [[${MARKUP}]] } },
}

function play()
    local deck = zone.pile("deck"):fill():shuffle()
    local discards = zone.table("discards")
    for player in turns() do
        local row = zone.table("row")
        deck:deal(row, 2, discards)
        local card = choose(player, row:cards())
        if use(player, card) then player.score = player.score + card.points end
        row:deal(discards, 2)
        if player.score >= rules.goal then win(player) end
    end
end
`,
  "cards.csv": `card,copies,points\nsmall,6,1\nmiddle,4,2\n${CARD},2,9\n`,
};

function field(page, label) {
  return page.getByRole("tabpanel", { name: "Results" }).getByLabel(label, { exact: true });
}

/** Fills in a question's form: true ticks a box, and a list picks its one value from a menu. */
async function ask(page, question, fields, action) {
  await showPanel(page, "Results");
  await button(page, "New study").click();
  await page.getByRole("radio", { name: question }).check();
  const form = page.getByRole("form", { name: question });

  await form.locator("details").evaluate((more) => (more.open = true));
  for (const [label, value] of Object.entries(fields)) {
    if (typeof value === "boolean") await field(page, label).setChecked(value);
    else if (Array.isArray(value)) await field(page, label).selectOption(value);
    else await field(page, label).fill(value);
  }
  await button(form, action).click();
}

function article(page, number) {
  return page.getByRole("article", { name: `Result ${number}`, exact: true });
}

function report(page, number) {
  return article(page, number).getByTitle("Report", { exact: true }).contentFrame();
}

function opening(page, number) {
  return report(page, number).locator("header").innerText();
}

function folderOfResult(exported, number) {
  const { results } = JSON.parse(exported.files["project.json"]);

  return join(exported.folder, results.find((result) => result.number === number).folder);
}

function resultIn(folder, out = "out") {
  return JSON.parse(fs.readFileSync(join(folder, out, "result.json"), "utf8"));
}

/** The arguments of each command that a result shows, as a shell reads them. */
async function shownCommands(page, number) {
  await button(article(page, number), "Command").click();
  const lines = await page.getByRole("region", { name: "Command" }).locator("pre").innerText();
  const script = `evenhand() { printf '%s\\t' "$@"; echo; }\n${lines}`;
  const printed = execFileSync("sh", ["-c", script], { encoding: "utf8" });

  return printed
    .trimEnd()
    .split(/\t\n/)
    .map((line) => line.split("\t"));
}

/** Exports the project, and requires that the result's commands make its figures again. */
async function assertRepeats(page, number) {
  const commands = await shownCommands(page, number);
  const exported = await exportProject(page);
  const folder = folderOfResult(exported, number);
  const inBrowser = resultIn(folder);

  fs.rmSync(join(folder, "out/result.json"));
  for (const args of commands) evenhand(args, folder);
  const native = resultIn(folder);

  assert.ok(native.cells[0].games > 0);
  assert.deepEqual(native.tallies, inBrowser.tallies);
  assert.deepEqual(native.cells, inBrowser.cells);
  return { ...exported, result: inBrowser };
}

async function reopen(page, folder) {
  await button(page, "All projects").click();
  await importFolder(page, folder);
}

pageTest("a newcomer gets from the start screen to an adopted remedy", async (page) => {
  await createProject(page, "Ambulance Dogs");
  assert.match(await opening(page, 1), /1,000 games, 2 players/);
  assert.ok((await report(page, 1).locator("figure svg").count()) > 0);

  // Random players make it the cheapest audit that looks for remedies.
  const cheap = { Effort: ["normal"], "Who plays": ["random"], Players: ["2"] };

  await ask(page, "Is my game balanced?", cheap, "Start the audit");
  await button(page.getByRole("group", { name: /joker hurts/ }), "Try it").click();
  assert.match(await opening(page, 3), /remedy \(random players\).*joker/);

  await button(article(page, 3), "Adopt it").click();
  await article(page, 3).getByText("of an earlier version").waitFor();
  await page.reload();
  await button(article(page, 3), "Adopted").waitFor();
  const { files } = await assertRepeats(page, 3);

  assert.deepEqual(JSON.parse(files["project.json"]).settings, { joker_reach: "line" });
});

pageTest("a stopped study keeps its games, and goes on from them after a reload", async (page) => {
  const underway = page.getByRole("region", { name: "Study under way" });
  const stop = async (beyond) => {
    await page.waitForFunction(
      (games) =>
        Number(document.querySelector(".underway progress")?.getAttribute("value")) > games,
      beyond,
    );
    await button(underway, "Stop").click();
    await underway.waitFor({ state: "hidden" });
    assert.match(await opening(page, 1), /This run is incomplete/);
    return folderOfResult(await exportProject(page), 1);
  };

  await importFolder(page, RACE);
  await ask(page, "How does it play?", { Games: "900M" }, "Play the games");
  await underway.getByText(/of 900,000,000 games, about \d+ \w+ left/).waitFor();
  await showPanel(page, "Play");
  await showPanel(page, "Results");
  const first = resultIn(await stop(0)).cells[0].games;

  await page.reload();
  await page.getByRole("navigation", { name: "History" }).getByText("Stopped").waitFor();
  await button(page, "Go on").click();
  const folder = await stop(0);
  const { cells, tallies, timing } = resultIn(folder);
  const unbroken = ["run", "game.lua", "--games", `${cells[0].games}`, "--json"];

  assert.equal(await page.getByRole("note").count(), 0);
  assert.ok(first > 0 && cells[0].games > first);
  assert.equal(timing.resumed_games, first);
  assert.deepEqual(tallies, JSON.parse(evenhand(unbroken, folder)).tallies);
  assert.ok((await shownCommands(page, 1))[0].includes("--resume"));
});

pageTest(
  "a tuned card goes into the sheet, and is compared with the last version",
  async (page) => {
    const tuning = {
      "Fair seats": false,
      "A length": true,
      "A length: at least": "12",
      "The cards’ points": true,
      "Whose points": [CARD],
      "Values of points": "2,9",
      "Games in all": "3,000",
      "Try the winner with weaker and stronger agents": false,
    };

    await importFolder(page, RACE);
    await ask(page, "Which numbers should I use?", tuning, "Find the numbers");
    await page
      .getByRole("group", { name: `The best that was found: ${CARD}’s points 2.` })
      .waitFor();
    await assertRepeats(page, 1);

    await button(page, "Adopt it").click();
    await button(page, "Undo").click();
    await button(page, "Adopt it").click();
    await button(page, "Compare with it").click();
    await page.getByText(`${CARD}’s points went from 9 to 2.`).waitFor();
    await ask(page, "Did my change help?", { Games: "300" }, "Compare them");
    assert.match(await opening(page, 2), /Games take [\d.]+ turns, not/);
    const { files, result } = await assertRepeats(page, 2);
    const points = result.cells.map(({ deck }) => deck.find(({ card }) => card === CARD).points);

    assert.equal(files["cards.csv"].toString(), RACE["cards.csv"].replace(",2,9", ",2,2"));
    assert.deepEqual(points, [9, 2]);
  },
);

pageTest("an edited script is compared with the last version, and can go back", async (page) => {
  await importFolder(page, RACE);
  await ask(page, "How does it play?", { Games: "200" }, "Play the games");
  await opening(page, 1);
  const { folder } = await exportProject(page);

  fs.writeFileSync(join(folder, "game.lua"), RACE["game.lua"].replace(">= rules", ">= 2 * rules"));
  await reopen(page, folder);
  await article(page, 1).getByText("of an earlier version").waitFor();
  await ask(page, "Did my change help?", { Games: "200" }, "Compare them");
  const fresh = await opening(page, 2);

  assert.match(await report(page, 2).locator("main").innerText(), /game\.lua[^]*turns/i);
  assert.equal(await article(page, 2).getByText("of an earlier version").count(), 0);
  await page.reload();
  assert.equal(await opening(page, 2), fresh);
  await assertRepeats(page, 2);

  await page.getByRole("button", { name: /^1\. Run/ }).click();
  await button(page, "Go back to it").click();
  assert.equal((await exportProject(page)).files["game.lua"].toString(), RACE["game.lua"]);
});

pageTest("card power and the winning strategy are as the command gives them", async (page) => {
  await importFolder(page, RACE);
  await ask(
    page,
    "What is each card worth?",
    { Games: "200", "Which cards": [CARD] },
    "Measure the cards",
  );
  assert.ok((await opening(page, 1)).includes(CARD));
  await assertRepeats(page, 1);

  await ask(
    page,
    "What is the winning strategy?",
    { "Games to learn from": "200" },
    "Start the training",
  );
  await opening(page, 2);
  assert.equal((await assertRepeats(page, 2)).result.training.games, 200);
});

pageTest("the keyboard alone starts a study, and opens a game that it names", async (page) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await importFolder(page, RACE);
  await showPanel(page, "Results");
  await page.getByRole("radio", { checked: true }).focus();
  await press("ArrowRight");
  await page.getByRole("form", { name: "How does it play?" }).waitFor();
  await press("Tab", "Tab", "9", "0", "Enter");
  assert.match(await opening(page, 1), /90 games/);

  await press("Tab", "Enter");
  await button(page, "The longest game").press("Enter");
  const play = page.getByRole("tabpanel", { name: "Play" });
  const { notable } = resultIn(folderOfResult(await exportProject(page), 1)).cells[0];
  const { index, value } = notable.find(({ kind }) => kind === "longest");

  await play.getByText(`Turn ${value}`, { exact: true }).waitFor();
  assert.equal(await play.getByText(`Turn ${value + 1}`, { exact: true }).count(), 0);
  assert.match(await play.innerText(), new RegExp(`Seed 1, game ${index}\\b`));
});

pageTest("a report is drawn again from its result, and its text stays text", async (page) => {
  await importFolder(page, RACE);
  await ask(page, "What is each card worth?", { Games: "100" }, "Measure the cards");
  await opening(page, 1);
  const exported = await exportProject(page);
  const stored = join(folderOfResult(exported, 1), "out/report.html");
  const honest = fs.readFileSync(stored, "utf8");
  const manifest = JSON.parse(exported.files["project.json"]);

  manifest.results[0].title = MARKUP;
  fs.writeFileSync(join(exported.folder, "project.json"), JSON.stringify(manifest));
  fs.writeFileSync(stored, "<header><h1>Forged</h1></header>");
  await reopen(page, exported.folder);

  const shown = report(page, 1);

  assert.equal(await shown.locator("h1").innerText(), MARKUP);
  assert.equal(await article(page, 1).locator("h2").innerText(), `1. ${MARKUP}`);
  assert.equal(await page.locator(".results img").count(), 0);
  assert.equal(await shown.locator("img, b").count(), 0);
  assert.equal(await shown.locator("html").evaluate(() => window.origin), "null");

  // Its links and its one script work in the frame.
  await shown.getByRole("link", { name: "Deck used" }).click();
  await shown.locator("h2:target", { hasText: "Deck used" }).waitFor();
  await shown.getByRole("button", { name: "Card" }).first().click();
  await shown.locator("[aria-sort=ascending]").waitFor();

  await button(page, "Download").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "report.html").click(),
  ]);
  const saved = join(folderOf(), "report.html");

  await download.saveAs(saved);
  assert.equal(fs.readFileSync(saved, "utf8"), honest);

  await page.setViewportSize({ width: 390, height: 800 });
  for (const top of [page.locator("html"), shown.locator("html")])
    assert.ok(await top.evaluate((html) => html.scrollWidth <= html.clientWidth));
});

pageTest("a study that fails says where, and adds nothing to the history", async (page) => {
  const broken = RACE["game.lua"].replace("win(player)", `error([[${MARKUP}]])`);
  const alert = page.getByRole("tabpanel", { name: "Results" }).getByRole("alert");

  await importFolder(page, { ...RACE, "game.lua": broken });
  await ask(page, "How does it play?", { Games: "plenty" }, "Play the games");
  await alert.getByText(/plenty/).waitFor();
  assert.equal(await field(page, "Games").inputValue(), "plenty");

  await ask(page, "How does it play?", { Games: "10" }, "Play the games");
  await alert.getByText(MARKUP).waitFor();
  assert.equal(await page.getByRole("navigation", { name: "History" }).locator("li").count(), 0);
  await button(alert, "game.lua:15").first().click();
  await page.getByRole("tabpanel", { name: "Rules" }).waitFor();
});
