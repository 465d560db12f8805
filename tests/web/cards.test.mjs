// The Cards panel: the grid, what is pasted or dropped on it, and what the engine says of a sheet.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import {
  button,
  evenhand,
  exportProject,
  importFolder,
  pageTest,
  root,
  showPanel,
  webPackage,
} from "./support.mjs";

const { strToU8, zipSync } = webPackage("fflate");

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const sheet = "card,copies,cost\njab,6,1\nhook,2,3\n";

function script(declaration = 'cards = "cards.csv"') {
  return `game { ${declaration}, columns = { cost = { 0, min = 0, max = 9 } } }\nfunction play() end\n`;
}

/** A fuzzer's seed has each part's path on a line and then its text, with form feeds between. */
function workbook(format, edit = (text) => text) {
  const seed = edit(fs.readFileSync(join(root, "tests/fuzz/seeds/workbooks", format), "utf8"));
  const parts = seed.split("\f").map((part) => /(.*)\n([^]*)/.exec(part));

  return Buffer.from(
    zipSync(Object.fromEntries(parts.map(([, path, xml]) => [path, strToU8(xml)]))),
  );
}

async function openCards(page, files = {}) {
  await importFolder(page, { "game.lua": script(), "cards.csv": sheet, ...files });

  const cards = await showPanel(page, "Cards");

  await cards.getByRole("gridcell").first().waitFor();
  return cards;
}

function cell(cards, name) {
  return cards.getByRole("gridcell", { name, exact: true });
}

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+V");
}

async function drop(cards, name, content) {
  const dataTransfer = await cards.evaluateHandle(
    (_, file) => {
      const transfer = new DataTransfer();

      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(content)] },
  );

  await cards.locator(".cards").dispatchEvent("drop", { dataTransfer });
}

async function saved(page, path = "cards.csv") {
  return String((await exportProject(page)).files[path]);
}

/** The cards as the native command reads them from an export. */
async function deck(page) {
  return evenhand(["describe", "game.lua", "--deck"], (await exportProject(page)).folder);
}

pageTest("a broken sheet is marked on its cell, until it is mended", async (page) => {
  const cards = await openCards(page, { "cards.csv": `My deck\n\n${sheet.replace("3", "30")}` });
  const marked = cards.locator('[tabulator-field^="c"][data-tone="bad"]');

  assert.match(await cards.getByRole("alert").innerText(), /cost: .*0 to 9/);
  assert.equal(await marked.innerText(), "30");
  await button(cards, "Row 5").click();
  await page.keyboard.type("4\n");
  await cards.getByRole("alert").waitFor({ state: "detached" });
  await marked.waitFor({ state: "detached" });
  assert.equal(await saved(page), `My deck\n\n${sheet.replace("3", "4")}`);
});

pageTest("a sheet that cannot be parted into cells is mended as text", async (page) => {
  const cards = await openCards(page, { "cards.csv": sheet.replace("jab", '"jab') });

  assert.match(await cards.getByRole("alert").innerText(), /quote that does not close/);
  await button(cards, "Edit as text").click();

  const text = page.getByRole("textbox", { name: "The table" });

  await text.fill((await text.inputValue()).replace('"', ""));
  await button(page, "Replace the sheet").click();
  await cell(cards, "hook").waitFor();
  assert.equal(await deck(page), sheet);
});

pageTest("the keyboard edits cells, rows and columns, and undoes it all", async (page) => {
  const cards = await openCards(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await button(cards, "Remove column").focus();
  await press("Tab", "ArrowDown", "ArrowDown");
  await press(..."cross", "Tab", "4", "Tab", "2", "Enter");
  await button(cards, "Add column").press("Enter");
  await page.keyboard.type("Hit Points\n");
  await cards.getByRole("columnheader", { name: /Hit Points/ }).waitFor();
  await press("ArrowUp", "ArrowUp", "ArrowUp");
  await page.keyboard.type("7\n");
  await button(cards, "Remove row").press("Enter");
  await cell(cards, "hook").waitFor({ state: "detached" });
  assert.equal(await saved(page), "card,Hit Points,copies,cost\njab,7,6,1\ncross,,4,2\n");

  await cell(cards, "jab").click();
  await press(...Array(6).fill("Control+z"));
  assert.equal(await saved(page), sheet);
  await button(cards, "Redo").press("Enter");
  await cell(cards, "cross").waitFor();
});

pageTest("the cursor stays in view in a large sheet", async (page) => {
  const row = (name) => [name, ...Array.from({ length: 15 }, (_, at) => `${name}_${at}`)].join();
  const rows = Array.from({ length: 100 }, (_, at) => row(`n${at}`));
  const cards = await openCards(page, {
    "game.lua": 'game { cards = "cards.csv" }\nfunction play() end',
    "cards.csv": [row("name"), ...rows].join("\n"),
  });

  await cell(cards, "n0").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.press("PageUp");

  const { x, y } = await cell(cards, "n90_14").boundingBox();

  assert.ok(x > 0 && x < 1280 && y > 0 && y < 720, `the cell is at ${x}, ${y}`);
  await page.keyboard.type("far\n");
  assert.match(await saved(page), /n90_13,far\n/);
});

pageTest(
  "cells are pasted at the cursor, and a whole table takes the sheet's place",
  async (page) => {
    const cards = await openCards(page);

    await cell(cards, "hook").click();
    await paste(page, 'kick\t1\t5\r\n"one, ""two"""\t3\t0\r\n');
    await cell(cards, 'one, "two"').waitFor();
    assert.equal(await saved(page), 'card,copies,cost\njab,6,1\nkick,1,5\n"one, ""two""",3,0\n');

    await cell(cards, "jab").click();
    await paste(page, "Name\tQty\tCost\tOdds\r\nÉpée\t4\t2\t0,5\r\nAxe\t1\t7\t1,25\r\n");
    await button(page, "Replace the sheet").click();
    await cell(cards, "Épée").waitFor();
    assert.equal(await deck(page), "card,copies,cost,odds\nÉpée,4,2,0.5\nAxe,1,7,1.25\n");
  },
  clipboard,
);

pageTest("a dropped CSV file reads alike, however it was saved", async (page) => {
  const cards = await openCards(page);
  const table = (name) => `My cards;;\r\n;;\r\nName;Qty;Cost\r\n${name};4;2\r\n"a;b";1;7\r\n;;\r\n`;
  const files = {
    Épée: Buffer.from(table("Épée"), "latin1"),
    Bâton: Buffer.from(`\ufeff${table("Bâton")}`, "utf16le"),
  };

  for (const [name, bytes] of Object.entries(files)) {
    await drop(cards, "mine.csv", bytes);
    await cell(cards, name).waitFor();
    await cell(cards, "7").click();
    await page.keyboard.type("8\n");
    assert.equal(await deck(page), `card,copies,cost\n${name},4,2\n"a;b",1,8\n`);
  }
  await drop(cards, "art.png", "\x89PNG\r\n\x1a\n\0\0\0");
  assert.match(await cards.getByRole("alert").innerText(), /art\.png/);
  assert.match(await saved(page), /Bâton/);
});

pageTest("a dropped workbook asks for its tab, and says what CSV cannot show", async (page) => {
  const cards = await openCards(page, {
    "game.lua": 'game { cards = "cards.csv" }\nfunction play() end',
  });
  const book = workbook("xlsx", (text) => text.replace('state="hidden"', ""));

  await drop(cards, "book.xlsx", book);
  await page.getByRole("combobox", { name: "Tab" }).selectOption("Units");
  await button(page, "Use this tab").click();
  assert.match(await cards.getByRole("status").innerText(), /Row 4: this row is hidden/);
  assert.equal(
    await deck(page),
    "card,copies,kind,odds,rare,range\nOld Mill,2,farm,0.3,true,2024-01-02\nBank,2,farm,2,false,\n",
  );
  await button(cards, "Undo").click();
  assert.equal(await saved(page), sheet);
});

pageTest("a game that reads a workbook goes on with a copy of its tab", async (page) => {
  const book = workbook("ods");
  const cards = await openCards(page, {
    "game.lua": 'game { cards = { "book.ods", tab = "Units" } }\nfunction play() end',
    "book.ods": book,
  });

  await button(cards, "Edit a copy").click();
  await cards.getByRole("button", { name: "Units.csv", pressed: true }).waitFor();
  await cell(cards, "Bank").click();
  await page.keyboard.type("Vault\n");
  assert.match(await deck(page), /^Vault,2,farm/m);
  assert.deepEqual((await exportProject(page)).files["book.ods"], book);
});

pageTest("each of several sheets has its own cells, doubts and undo", async (page) => {
  const cards = await openCards(page, {
    "game.lua": script('cards = "cards.csv", tables = { roads = "roads.csv" }'),
    "cards.csv": `${sheet}Total cards,8,\n`,
    "roads.csv": "from,to,length\nYork,Hull,3\n",
  });

  assert.match(await cards.getByRole("note").innerText(), /total/i);
  await button(cards, "roads.csv").click();
  await cell(cards, "Hull").click();
  assert.equal(await cards.getByRole("note").count(), 0);
  await page.keyboard.type("Leeds\n");
  await button(cards, "cards.csv").click();
  await cell(cards, "jab").waitFor();
  assert.ok(await button(cards, "Undo").isDisabled());
  assert.equal(await saved(page, "roads.csv"), "from,to,length\nYork,Leeds,3\n");

  await button(cards, "Add a sheet").click();
  await page.keyboard.type("Events\n");
  await cards.getByText("The rules do not read this sheet").waitFor();
  await button(cards, "Delete the sheet").click();
  await button(page, "Delete").click();
  await button(cards, "Events.csv").waitFor({ state: "detached" });
});

pageTest("a sheet's words stay text, here and in a spreadsheet", async (page) => {
  const hostile = "<img src=x onerror=alert(1)>";
  const cards = await openCards(page, {
    "cards.csv": `card,copies,cost,${hostile}\n${hostile},1,${hostile},a\njab,1,1,b\n`,
  });

  await cards.getByRole("alert").filter({ hasText: hostile }).waitFor();
  await cards.getByRole("columnheader", { name: hostile }).waitFor();
  await cell(cards, "jab").click();
  await page.keyboard.type("=1+1\n");
  await cell(cards, "=1+1").waitFor();
  assert.match(await saved(page), /^'=1\+1,1,1,b$/m);
  assert.equal(await cards.locator("img").count(), 0);
});
