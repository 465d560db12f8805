// The Rules panel: the editor, the faults that the engine finds, the switches and the reference.
import assert from "node:assert/strict";
import { button, evenhand, exportProject, importFolder, pageTest, showPanel } from "./support.mjs";

const race = `game {
    rules = {
        goal = { 3, min = 1, max = 9, help = "Steps to the finish." },
        sprint = false,
        ties = { "first", "last" },
        motto = "go",
    },
}
function play()
    say(rules.motto, rules.ties, rules.sprint)
    for player in turns() do
        player.score = player.score + choose(player, 2)
        if player.score >= rules.goal then win(player) end
    end
end
`;

async function openRules(page, files) {
  await importFolder(page, files);
  return showPanel(page, "Rules");
}

function says(rules, text) {
  return rules.getByRole("status").filter({ hasText: text }).waitFor();
}

/** Types in the place of the line that the cursor is on. */
async function retype(page, text) {
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText(text);
}

async function described(page) {
  const { files, folder } = await exportProject(page);
  const { game, deck, settings } = JSON.parse(files["project.json"]);
  const flags = Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);

  if (deck) flags.push("--deck", deck);
  return JSON.parse(evenhand(["describe", game, ...flags, "--json"], folder));
}

pageTest("a script that does not load is marked on its line, until it is mended", async (page) => {
  const rules = await openRules(page, { "game.lua": race.replace("goal then", "goal than") });
  const mark = rules.locator(".cm-lintRange-error");

  await says(rules, "does not load");
  assert.match(await rules.getByRole("listitem").innerText(), /'then' expected near 'than'/);
  assert.match(await mark.innerText(), /^if player.score >= rules.goal than/);
  await button(rules, "Line 13").click();
  await retype(page, "if player.score >= rules.goal then win(player) end");
  await says(rules, "The game loads");
  await mark.waitFor({ state: "detached" });
  assert.equal(String((await exportProject(page)).files["game.lua"]), race);
});

pageTest("Check finds an error in play, and none once it is mended", async (page) => {
  const rules = await openRules(page, { "game.lua": race.replace("win(", "wine(") });

  await says(rules, "The game loads");
  await button(rules, "Check").click();
  await says(rules, "1 fault");
  assert.match(await rules.locator(".cm-lintRange-error").innerText(), /wine\(player\)/);

  await button(rules, "Line 13").click();
  await page.keyboard.press("Enter");
  await button(rules, "Line 14").click();
  await says(rules, "before your last change");
  await retype(page, "if player.score >= rules.goal then win(player) end");
  await page.keyboard.press("Control+Enter");
  await says(rules, /^No fault in [\d,]+ games/);
  assert.equal(await rules.locator(".cm-lintRange-error").count(), 0);
});

pageTest("an endless loop is stopped, and marked on its line", async (page) => {
  const loop = "while player.score < 99 do end";
  const rules = await openRules(page, {
    "game.lua": `game {}\nfunction play()\n  local player = players[1]\n  ${loop}\nend\n`,
  });

  await button(rules, "Check").click();
  await button(rules, "Line 4").waitFor();
  assert.match(await rules.getByRole("listitem").first().innerText(), /loop/);
  assert.equal(await rules.locator(".cm-lintRange-error").innerText(), loop);
});

pageTest("each kind of switch reaches the command, and a bad value says why", async (page) => {
  const rules = await openRules(page, { "game.lua": race });
  const motto = String.raw`on, goal=1 \: <b>`;

  await rules.getByLabel("goal", { exact: true }).fill("12");
  assert.match(await rules.getByRole("alert").innerText(), /1 to 9/);
  await rules.getByLabel("goal", { exact: true }).fill("7");
  await rules.getByLabel("sprint", { exact: true }).check();
  await rules.getByLabel("ties", { exact: true }).selectOption("last");
  await rules.getByLabel("motto", { exact: true }).fill(motto);
  await says(rules, "The game loads");

  const values = (await described(page)).rules.map(({ name, value }) => [name, value]);

  assert.deepEqual(values.slice(0, 4).sort(), [
    ["goal", 7],
    ["motto", motto],
    ["sprint", true],
    ["ties", "last"],
  ]);
  assert.equal(await rules.getByLabel("motto", { exact: true }).inputValue(), motto);
  await button(rules, "Back to 3").click();
  assert.equal(await rules.getByLabel("goal", { exact: true }).inputValue(), "3");
});

const builtIn = [
  { game: "dogs", twin: "dogs.lua", card: "joker", key: "players" },
  { game: "battlefield", twin: "battlefield/game.lua", card: "knife", key: "hand" },
];

for (const { game, twin, card, key } of builtIn) {
  pageTest(`${game} shows its rules, and goes on in Lua as the same game`, async (page) => {
    const change = ["--set", `card.${card}.copies=5`];
    const project = { format: 1, title: game, game, deck: "cards.csv", settings: { [key]: "4" } };
    const rules = await openRules(page, {
      "project.json": JSON.stringify(project),
      "cards.csv": evenhand(["describe", game, "--deck", ...change]),
    });
    const wanted = JSON.parse(evenhand(["describe", `examples/${twin}`, "--json", ...change]));

    await rules.getByRole("heading", { name: "Rule switches" }).waitFor();
    await button(rules, "Go on in Lua").click();
    await button(page, "Change to Lua").click();
    await rules.getByRole("textbox", { name: "Rules in Lua" }).waitFor();
    assert.deepEqual((await described(page)).deck, wanted.deck);
    assert.equal(await rules.getByLabel(key, { exact: true }).inputValue(), "4");
  });
}

pageTest("a script's words stay text", async (page) => {
  const hostile = "<img src=x onerror=alert(1)>";
  const rules = await openRules(page, {
    "game.lua": `game { rules = { a = { "${hostile}", help = "${hostile}" } } }
function play() error(rules.a) end`,
  });

  await rules.locator(".switch .hint", { hasText: hostile }).waitFor();
  await button(rules, "Check").click();
  await rules.getByRole("listitem").filter({ hasText: hostile }).waitFor();
  assert.equal(await rules.locator("img[src]").count(), 0);
});

pageTest(
  "the keyboard completes a name, leaves the editor and reads the reference",
  async (page) => {
    const rules = await openRules(page, { "game.lua": race });
    const editor = rules.getByRole("textbox", { name: "Rules in Lua" });

    await says(rules, "The game loads");
    await editor.press("Control+End");
    await page.keyboard.type("local far = rules.sp");
    await rules.getByRole("listbox").getByRole("option", { name: "sprint" }).waitFor();
    await page.keyboard.press("Tab");
    assert.match(await editor.innerText(), /local far = rules\.sprint/);

    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(":focus").innerText(), "Check");

    await button(rules, "Lua reference").press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.type("deal");

    const reference = rules.getByRole("region", { name: "Reference", exact: true });

    await reference.getByRole("heading", { name: "Editors" }).waitFor({ state: "detached" });
    assert.match(await reference.innerText(), /:deal\(/);
  },
);
