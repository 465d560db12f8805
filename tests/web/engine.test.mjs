// The page's engine against the native command.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { barePage, examples, inBrowser } from "./engine.mjs";
import { evenhand, folderOf, launch, root } from "./support.mjs";

/** Counts and words must be equal. The C library's `exp` and `log` may move a last digit. */
function assertSame(got, wanted, place = "") {
  if (typeof wanted === "object" && wanted !== null) {
    assert.deepEqual(Object.keys(got), Object.keys(wanted), place);
    for (const key of Object.keys(wanted))
      if (key !== "timing") assertSame(got[key], wanted[key], `${place}.${key}`);
  } else if (typeof wanted === "number" && !Number.isInteger(wanted)) {
    assert.ok(Math.abs(got - wanted) <= 1e-12 * Math.abs(wanted), `${place}: ${got}, ${wanted}`);
  } else {
    assert.equal(got, wanted, place);
  }
}

async function sameStudies(t, page) {
  const lines = fs.readFileSync(join(root, "tests/data/same-everywhere.txt"), "utf8");

  for (const line of lines.split("\n").filter((each) => /^[a-z]/.test(each)))
    await t.test(`${line}, with one worker and with three`, async () => {
      const native = JSON.parse(evenhand([...line.split(" "), "--json"]));

      for (const workers of [1, 3]) {
        const { status, stdout, stderr } = await inBrowser(page, `${line} --json`, { workers });

        assert.equal(status, 0, stderr);
        assertSame(JSON.parse(stdout), native);
      }
    });
}

async function sameFiles(page) {
  const line = "train examples/kuhn.lua --games 600 --runs 4 --out out";
  const folder = folderOf(examples);
  const { files } = await inBrowser(page, line, { workers: 3 });

  evenhand(line.split(" "), folder);
  const names = fs.readdirSync(join(folder, "out"));

  assert.deepEqual(Object.keys(files).sort(), names.map((name) => `out/${name}`).sort());
  for (const kind of [".model", ".svg", ".csv"]) {
    const some = names.filter((name) => name.endsWith(kind));

    assert.ok(some.length > 0, kind);
    for (const name of some)
      assert.ok(files[`out/${name}`].equals(fs.readFileSync(join(folder, "out", name))), name);
  }
}

async function stopsAndResumes(page) {
  const line = "run examples/pig.lua --agents random --games 40k --json --out out";
  const stopped = await inBrowser(page, line.replace("40k", "1000M"), { workers: 3, stopAfter: 1 });
  const { games } = JSON.parse(stopped.stdout).cells[0];
  const sized = line.replace("40k", String(games + 100));
  const resumed = await inBrowser(page, `${sized} --resume`, {
    files: { ...examples, ...stopped.files },
  });

  assert.equal(stopped.status, 130);
  assert.ok(games > 0);
  assert.equal(resumed.status, 0, resumed.stderr);
  assertSame(
    JSON.parse(resumed.stdout),
    JSON.parse(evenhand(sized.split(" "), folderOf(examples))),
  );
}

const faults = {
  "an endless loop": "while true do end",
  "an endless tail call": "local function again() return again() end again()",
  "an endless pattern": 'string.rep("a", 40):find(string.rep("a*", 20) .. "b")',
  "endless recursion": "local function deeper() return 1 + deeper() end deeper()",
  "recursion through C": 'local function deeper() ("a"):gsub(".", deeper) end deeper()',
  "a table that only grows": "local all = {} while true do all[#all + 1] = {} end",
  "reading a file": 'io.open("game.lua")',
};

function withLineFour(code) {
  return {
    "game.lua": `game {}
function play()
  choose(players[1], { "a", "b" })
  ${code}
  win(players[1])
end`,
  };
}

async function reportsItsLine(page, code) {
  const line = "run game.lua --agents random --games 10";
  const { status, stderr } = await inBrowser(page, line, { files: withLineFour(code), workers: 2 });

  assert.equal(status, 1, stderr);
  assert.match(stderr, /game\.lua:4: /);
}

async function findsRoom(page) {
  const line = "run game.lua --agents random --games 4 --json";
  const files = withLineFour("local all = {} for i = 1, 150000 do all[i] = { i } end");
  const { stdout } = await inBrowser(page, line, { files, workers: 2 });

  assertSame(JSON.parse(stdout), JSON.parse(evenhand(line.split(" "), folderOf(files))));
}

test("the engine in a browser", async (t) => {
  const browser = await launch();

  try {
    const page = await browser.newPage();

    await page.goto(barePage());
    await sameStudies(t, page);
    await t.test("writes the same models, plots and sheets", () => sameFiles(page));
    await t.test("keeps what a stopped study knows, and goes on", () => stopsAndResumes(page));
    await t.test("starts again with more room for a large script", () => findsRoom(page));
    for (const [name, code] of Object.entries(faults))
      await t.test(`reports ${name} with its line`, () => reportsItsLine(page, code));
  } finally {
    await browser.close();
  }
});
