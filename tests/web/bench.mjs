// node tests/web/bench.mjs [COMMAND...]: the page's processor time beside the native command's, on
// one thread and as the best of three runs, and what a worker adds to the browser's memory.
import fs from "node:fs";
import { barePage, inBrowser } from "./engine.mjs";
import { evenhand, launch, pageFile, pageUrl } from "./support.mjs";

const deckBuilder = "examples/genres/deck-builder/game.lua";
const chosen = process.argv.slice(2);
const usual = [
  "run examples/pig.lua --agents random --games 40k",
  "run examples/eights.lua --agents random --games 20k",
  "run examples/duel/game.lua --agents random --games 8k",
  "run examples/duel/game.lua --agents greedy --games 600",
  "run examples/duel/game.lua --agents mcts:sims=50 --games 16",
  `train ${deckBuilder} --games 600 --runs 1`,
  `check ${deckBuilder}`,
  `audit ${deckBuilder} --effort quick`,
  "run dogs --games 3M",
];

async function spent(clock, work) {
  const start = await clock();

  await work();
  return (await clock()) - start;
}

function childrenSeconds() {
  const [user, system] = fs.readFileSync("/proc/self/stat", "utf8").split(" ").slice(15, 17);

  return (Number(user) + Number(system)) / 100;
}

/** The processes that hold pages, with their workers. */
async function renderers(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");

  return processInfo.filter(({ type }) => type === "renderer");
}

async function pageSeconds(browser) {
  return (await renderers(browser)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function peakMegabytes(browser) {
  const peaks = (await renderers(browser)).map(
    ({ id }) => /VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))?.[1],
  );

  return Math.max(...peaks) / 1000;
}

async function compare(url, line) {
  const browser = await launch();
  const page = await browser.newPage();
  const native = [];
  const web = [];

  await page.goto(url);
  await inBrowser(page, "--version", { files: {} });
  const before = await peakMegabytes(browser);
  let added;

  for (let round = 0; round < 3; round++) {
    const args = [...line.split(" "), ...(line.startsWith("check") ? [] : ["--threads", "1"])];

    native.push(await spent(childrenSeconds, () => evenhand(args, undefined, "/dev/null")));
    web.push(
      await spent(
        () => pageSeconds(browser),
        () => inBrowser(page, line),
      ),
    );
    added ??= (await peakMegabytes(browser)) - before;
  }
  await browser.close();
  const ratio = Math.min(...web) / Math.min(...native);

  console.log(`${ratio.toFixed(2)} times native, ${added?.toFixed(0).padStart(3)} MB: ${line}`);
}

async function opening() {
  const browser = await launch();
  const page = await browser.newPage();
  const taken = await spent(
    () => performance.now() / 1000,
    async () => {
      await page.goto(pageUrl);
      await page.getByRole("button", { name: "Ambulance Dogs" }).waitFor();
    },
  );

  await browser.close();
  console.log(
    `${(fs.statSync(pageFile).size / 1e6).toFixed(2)} MB, usable in ${taken.toFixed(2)} s`,
  );
}

const url = barePage();

if (chosen.length === 0) await opening();
for (const line of chosen.length > 0 ? chosen : usual) await compare(url, line);
