import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { GAME, alertOf, leave, projectList, reportSays, titleField } from "./projects.mjs";
import { button, createProject, evenhand, exportProject, importFolder } from "./support.mjs";
import { pageFile, pageTest, root } from "./support.mjs";

/** Presses Tab until the keyboard is at `target`. */
async function tabTo(page, target, key = "Tab") {
  await target.waitFor();
  for (let presses = 0; !(await isFocused(target)); presses++) {
    assert.ok(presses < 40, `the keyboard does not reach ${target}`);
    await page.keyboard.press(key);
  }
}

function isFocused(target) {
  return target.evaluate((element) => element === document.activeElement);
}

pageTest("the start screen offers every genre and both built-in games", async (page) => {
  const offers = page.getByRole("region", { name: /start/i }).getByRole("button");
  const { genres, games } = JSON.parse(evenhand(["list", "--json"]));

  await offers.first().waitFor();
  assert.deepEqual(await offers.evaluateAll((all) => all.map((each) => each.ariaLabel)), [
    ...genres.map(({ title, name }) => `${title}, ${name}`),
    ...games
      .filter(({ name }) => name === "dogs" || name === "battlefield")
      .map(({ title }) => `${title}, built in`),
    "My game, from scratch",
  ]);
});

for (const name of ["push-your-luck", "Dogs", "Battlefield"]) {
  pageTest(`one click on ${name} gives a result that the command repeats`, async (page) => {
    await createProject(page, name);
    await reportSays(page, "1,000 games");
    const { files, folder } = await exportProject(page);
    const [result] = JSON.parse(String(files["project.json"])).results;
    const tallies = () =>
      JSON.parse(fs.readFileSync(join(folder, result.folder, "out/result.json"), "utf8")).tallies;
    const ofPage = tallies();

    fs.rmSync(join(folder, result.folder, "out"), { recursive: true });
    evenhand(result.commands[0], join(folder, result.folder));
    assert.deepEqual(tallies(), ofPage);
  });
}

pageTest("the frame works by keyboard alone", async (page) => {
  const tab = (name) => page.getByRole("tab", { name, exact: true });
  const { keyboard } = page;

  await tabTo(page, button(page, "My game, from scratch"));
  await keyboard.press("Enter");
  await reportSays(page, "1,000 games");
  await tabTo(page, tab("Results"), "Shift+Tab");
  for (const [key, name] of [
    ["ArrowRight", "Play"],
    ["ArrowRight", "Rules"],
    ["End", "Play"],
    ["Home", "Rules"],
    ["ArrowRight", "Cards"],
  ]) {
    await keyboard.press(key);
    await page.getByRole("tabpanel", { name, exact: true }).waitFor();
    assert.ok(await isFocused(tab(name)), name);
  }
  await tabTo(page, titleField(page), "Shift+Tab");
  await keyboard.type("Mine");
  await tabTo(page, button(page, "Export"));
  const [download] = await Promise.all([page.waitForEvent("download"), keyboard.press("Enter")]);

  assert.equal(download.suggestedFilename(), "mine.zip");
  await tabTo(page, button(page, "All projects"), "Shift+Tab");
  await keyboard.press("Enter");
  await tabTo(page, button(page, "Delete Mine"));
  await keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  assert.ok(await isFocused(button(page, "Keep it")));
  await keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.ok(await isFocused(button(page, "Delete Mine")));
  await keyboard.press("Enter");
  await tabTo(page, button(page, "Delete"));
  await keyboard.press("Enter");
  await projectList(page).waitFor({ state: "detached" });
});

pageTest("a copy of a project changes apart from it", async (page) => {
  await importFolder(page, GAME);
  await titleField(page).fill("Hare");
  await leave(page);
  await button(page, "Duplicate Hare").click();
  await button(page, "Copy of Hare").click();
  await titleField(page).fill("Fox");
  await leave(page);
  await button(page, "Delete Hare").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await button(page, "Hare").waitFor({ state: "detached" });
  await button(page, "Fox").click();
  assert.equal(String((await exportProject(page)).files["game.lua"]), GAME["game.lua"]);
  assert.equal(await alertOf(page, /storage/).count(), 0);
});

pageTest("the licences of all that the page holds are listed in full", async (page) => {
  const { dependencies } = JSON.parse(fs.readFileSync(join(root, "src/web/package.json"), "utf8"));
  const libraries = "Lua emscripten expat gnuplot jansson libcsv libyaml libzip musl zlib";
  const dialog = page.getByRole("dialog", { name: "Licences" });

  await button(page, "Licences").click();
  await dialog.getByText("gnuplot", { exact: true }).click();
  await dialog.getByText(/Thomas Williams, Colin Kelley/).waitFor();
  const names = await dialog.locator("summary").allTextContents();

  for (const name of ["Evenhand", ...libraries.split(" "), ...Object.keys(dependencies)])
    assert.ok(names.includes(name), `${name} is not listed`);
  for (const text of await dialog.locator("pre").allTextContents())
    assert.match(text, /copyright|licen[cs]e/i);
  assert.ok(fs.statSync(pageFile).size < 6e6);
});
