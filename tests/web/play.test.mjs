// The Play panel: games played by buttons and on the board, and replays.
import assert from "node:assert/strict";
import { button, evenhand, folderOf, importFolder, pageTest, showPanel } from "./support.mjs";

/** Whoever takes the last of seven stones wins. Line 6 fails if one player takes 3 at `trap`. */
const stones = (trap = 0) => `game { title = "Stones" }
function play()
  local left = 7
  for player in turns() do
    local taken = choose(player, left > 2 and {1, 2, 3} or {1, left}, left .. " are left")
    if left == ${trap} and taken == 3 then error("a slip") end
    left = left - taken
    if left == 0 then win(player) end
  end
end`;

const duel = `game { title = "Duel", score = "Points", cards = {
  {name = "wolf", bite = 4}, {name = "vole", bite = 1}, {name = "adder", bite = 3},
  {name = "stoat", bite = 2}, {name = "kraken", bite = 9}} }
function play()
  local deck, shown = zone.pile("deck"):fill(), zone.table("shown")
  for seat, names in ipairs{{"wolf", "vole"}, {"adder", "stoat"}} do
    players[seat].hand = zone.hand(players[seat])
    for _, name in ipairs(names) do move(deck:cards(name), players[seat].hand) end
  end
  for _ = 1, 2 do
    turn()
    local picks = choose_all(players, function(player) return player.hand end, "Pick")
    for _, player in ipairs(players) do
      player.score = player.score + move(picks[player], shown).bite
    end
  end
end`;

function settled(panel) {
  return panel.locator('[aria-busy="false"]').waitFor();
}

/** Fills in the form with an agent for each seat, and starts. */
async function begin(panel, agents, { watch = false, seed = "5" } = {}) {
  if (watch) await panel.getByRole("radio", { name: "Watch a replay" }).check();
  await panel.getByLabel("Seed").fill(seed);
  for (const [at, agent] of agents.entries())
    await panel.getByLabel(`Seat ${at + 1}`, { exact: true }).selectOption(agent);
  await button(panel, watch ? "Start the replay" : "Start the game").click();
  await settled(panel);
}

async function open(page, files) {
  await importFolder(page, files);
  return showPanel(page, "Play");
}

async function press(panel, name) {
  await button(panel, name).click();
  await settled(panel);
}

function region(within, name) {
  return within.getByRole("region", { name, exact: true });
}

function options(panel) {
  return panel.getByRole("list", { name: "Options" }).getByRole("listitem").allInnerTexts();
}

const now = (panel) => region(panel, "Now").innerText();

pageTest("a whole game is played by buttons, with undo, a hint and a restart", async (page) => {
  const panel = await open(page, { "game.lua": stones() });

  await begin(panel, []);
  assert.match(await region(panel, "player 2").innerText(), /blocker/);
  assert.deepEqual(await options(panel), ["1", "2", "3"]);
  await press(panel, "1");
  assert.match(await panel.getByRole("log").innerText(), /Turn 1\s+1 1\s+Turn 2\s+2 [123]/);
  await press(panel, "Undo");
  assert.match(await now(panel), /7 are left/);
  assert.doesNotMatch(await panel.getByRole("log").innerText(), /Turn/);
  assert.ok(await button(panel, "Undo").isDisabled());

  for (let move = 0; move < 2; move++) {
    await press(panel, "Hint");
    await page.keyboard.press("Enter");
    await settled(panel);
  }
  assert.match(await now(panel), /The end\s+After 3 turns, player 1 wins/);
  await press(panel, "Restart");
  assert.match(await now(panel), /7 are left/);
});

pageTest("a board is played by pointing, and many options by typing", async (page) => {
  const panel = await open(page, {
    "game.lua": `game { board = { squares = 14 } }
      function play()
        for player in turns() do
          local space = choose(player, board:spaces("empty"))
          space:put(player)
          if #space:line() == 2 then win(player) end
        end
      end`,
  });
  const space = (name) => panel.getByRole("img", { name, exact: true });

  await begin(panel, ["human", "human"]);
  assert.match(await now(panel), /There are 46 more/);

  const [a1, b1, a2] = await Promise.all(
    ["a1", "b1", "a2"].map((name) => space(`${name}: empty`).boundingBox()),
  );

  assert.ok(b1.x >= a1.x + a1.width && b1.y === a1.y && a2.y >= a1.y + a1.height);
  await space("c3: empty").click();
  await space("c3: player 1’s piece").waitFor();
  await page.keyboard.type("n14\n");
  await space("n14: player 2’s piece").waitFor();
  await space("c4: empty").click();
  await settled(panel);
  assert.match(await now(panel), /player 1 wins/);
});

pageTest("no space covers another on hexes, a map or a track", async (page) => {
  const panel = await open(page, {
    "game.lua": `local function chain(count, closed)
        local links = {}
        for i = 1, closed and count or count - 1 do links[i] = {from = "s" .. i, to = "s" .. i % count + 1} end
        return links
      end
      local star = {}
      for i = 1, 12 do star[i] = {from = "hub", to = "s" .. i} end
      game { boards = { hexes = {hexes = 3}, line = {links = chain(20)}, loop = {links = chain(11, true)},
        star = {links = star} } }
      function play() choose(players[1], {"go", "stay"}) tie() end`,
  });

  await begin(panel, ["human", "random"]);
  for (const [name, count] of Object.entries({ hexes: 19, line: 20, loop: 11, star: 13 })) {
    const boxes = await region(panel, name)
      .locator("[role=img]")
      .evaluateAll((spaces) => spaces.map((space) => space.getBoundingClientRect().toJSON()));
    const rows = name === "hexes" ? 0.75 : 1;
    const covers = (a, b) =>
      a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < rows * a.height;

    assert.equal(boxes.length, count);
    assert.ok(!boxes.some((a) => boxes.some((b) => covers(a, b))), name);
  }
});

pageTest("hidden cards and simultaneous picks are nowhere in the page", async (page) => {
  const panel = await open(page, { "game.lua": duel });

  await begin(panel, ["random", "human"]);
  assert.match(await region(panel, "player 2").innerText(), /adder\s+bite 3/);
  assert.doesNotMatch(await panel.innerHTML(), /wolf|vole|kraken/);
  await panel.getByRole("listitem", { name: "adder" }).click();
  await settled(panel);
  assert.match(await now(panel), /Points\s+Player 1\s+5\s+Player 2\s+5/);
  assert.doesNotMatch(await panel.innerHTML(), /kraken/);

  await button(panel, "New game").click();
  await begin(panel, ["human", "human"]);
  await button(panel, "Show the table").click();
  assert.doesNotMatch(await panel.innerHTML(), /adder|stoat/);
  await press(panel, "wolf");
  await panel.getByText("Pass the screen to player 2").waitFor();
  assert.doesNotMatch(await panel.innerHTML(), /wolf|vole|adder|stoat/);
  await page.keyboard.press("Enter");
  assert.deepEqual((await options(panel)).sort(), ["adder", "stoat"]);
  assert.doesNotMatch(await panel.innerHTML(), /wolf|vole/);
});

pageTest("a replay is the command's game, forward and back by keyboard", async (page) => {
  const files = { "game.lua": duel };
  const { moves } = JSON.parse(
    evenhand(["replay", "game.lua", "--seed", "5", "--json"], folderOf(files)),
  );
  const panel = await open(page, files);
  const chosen = async () => (await options(panel)).find((option) => option.endsWith("chosen"));
  const key = async (name, move) => {
    await page.keyboard.press(name);
    await panel.getByText(`Move ${move} of ${moves.length}`).waitFor();
  };

  await begin(panel, ["random", "random"], { watch: true });
  assert.match(await region(panel, "deck").innerText(), /kraken/);
  for (const [at, { action }] of moves.entries()) {
    assert.equal(await chosen(), `${action} chosen`);
    await key("ArrowRight", at + 1);
  }
  assert.match(await now(panel), /The end/);
  await key("ArrowLeft", moves.length - 1);
  assert.equal(await chosen(), `${moves.at(-1).action} chosen`);
  await key("Home", 0);
  await key("PageDown", 2);
  await key("PageUp", 0);

  await panel.getByLabel("Whose view").selectOption("2");
  await settled(panel);
  assert.doesNotMatch(await region(panel, "Table").innerHTML(), /wolf|vole|kraken/);
});

pageTest(
  "an error shows its line, can be taken back, and the mended rules replace it",
  async (page) => {
    const panel = await open(page, { "game.lua": stones(7) });

    await begin(panel, ["human", "random"]);
    await press(panel, "3");
    assert.match(await panel.getByRole("alert").innerText(), /game\.lua:6: a slip/);
    await press(panel, "Undo");
    await press(panel, "3");
    await button(panel, "game.lua:6").first().click();

    const editor = page.getByRole("tabpanel", { name: "Rules" }).locator(".cm-content");

    await editor.fill(stones());
    await showPanel(page, "Play");
    await press(panel, "Start again with today’s");
    await press(panel, "3");
    assert.match(await now(panel), /Your move/);
  },
);

pageTest(
  "a game that a failed study names opens as a replay, and leads to its error",
  async (page) => {
    await importFolder(page, { "game.lua": stones(7) });

    const results = await showPanel(page, "Results");

    await results.getByRole("radio", { name: /\bRun\./ }).check();
    await results.getByLabel("Who plays").selectOption("random");
    await results.locator("form .primary").click();
    await button(results, "watch that game").click();

    const panel = page.getByRole("tabpanel", { name: "Play" });

    await press(panel, "Go to it");
    assert.match(await panel.getByRole("alert").innerText(), /game\.lua:6: a slip/);
  },
);

pageTest("a learner trains once, in sight, and a wrong agent is refused", async (page) => {
  const panel = await open(page, { "game.lua": stones() });
  const start = async (agent) => {
    await panel.getByLabel("Seat 2", { exact: true }).selectOption("An agent with options…");
    await panel.getByLabel("Agent in seat 2").fill(agent);
    await button(panel, "Start the game").click();
  };
  const seen = await panel.evaluateHandle((root) => {
    const seen = { training: false };
    const look = () => (seen.training ||= /[\d,]+ of 20,000 games/.test(root.textContent));

    new window.MutationObserver(look).observe(root, { subtree: true, childList: true });
    return seen;
  });

  await start("lerner");
  assert.match(await panel.getByRole("alert").innerText(), /lerner.*learner/s);
  await button(panel, "Back").click();
  await start("learner:games=10000k");
  await panel.getByText(/[\d,]+ of 10,000,000 games/).waitFor();
  await button(panel, "Cancel").click();
  await start("learner:games=20k");
  await settled(panel);

  // A fast machine may have trained before any progress was due.
  const first = await seen.jsonValue();

  await seen.evaluate((seen) => (seen.training = false));
  await press(panel, "Restart");
  await press(panel, "1");
  assert.match(await now(panel), /4 are left/);
  assert.ok(!(first.training && (await seen.jsonValue()).training), "it trained twice");
});

pageTest("a game's own words stay text", async (page) => {
  const hostile = "<img src=x onerror=alert(1)>";
  const panel = await open(page, {
    "game.lua": `-- ${hostile}
      local H = "${hostile}"
      game { title = H, score = H, cards = {{name = "imp", text = H}}, board = {places = {{name = H}}, links = {}} }
      function show() return H end
      function play()
        zone.table(H):fill()
        players[1][H], board[1][H] = H, H
        say(H)
        choose(players[1], {H, "pass"}, H)
        error(H)
      end`,
  });

  await begin(panel, ["human", "random"]);
  for (const part of [region(panel, "Table"), region(panel, "Now"), panel.getByRole("log")])
    assert.ok((await part.innerText()).includes(hostile));
  await button(panel, "Rule book").click();
  assert.equal((await panel.getByRole("dialog").innerText()).split(hostile).length, 4);
  assert.equal(await panel.locator("img").count(), 0);
  await page.keyboard.press("Escape");
  await press(panel, hostile);
  assert.ok((await panel.getByRole("alert").innerText()).includes(hostile));
  assert.equal(await panel.locator("img").count(), 0);
});
