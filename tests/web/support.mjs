// What the workbench's end-to-end tests share. EVENHAND_PAGE and EVENHAND name the page and the
// native command, and CHROMIUM a browser that is not on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Loads one of the packages that are installed for src/web. */
export const webPackage = createRequire(join(root, "src/web/package.json"));

const { chromium } = webPackage("playwright-core");
const { unzipSync } = webPackage("fflate");
const { env } = process;

export const pageFile = resolve(env.EVENHAND_PAGE ?? join(root, "build/evenhand.html"));
export const pageUrl = pathToFileURL(pageFile).href;
const command = resolve(env.EVENHAND ?? join(root, "build/evenhand"));
const scratch = fs.mkdtempSync(join(tmpdir(), "evenhand-web-"));

process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export function launch() {
  const onPath = (env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = env.CHROMIUM ?? onPath.find((path) => fs.existsSync(path));

  assert.ok(executablePath, "chromium is not on the PATH: run scripts/setup --test");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** Gathers what no page may do: throw, break its security policy, or ask for anything outside it. */
function watch(context) {
  const faults = [];

  context.on("weberror", (fault) => faults.push(fault.error().stack ?? String(fault.error())));
  context.on("console", (message) => {
    if (/Content Security Policy/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = request.url().replace(/#.*/, "");

    if (url !== pageUrl && !/^(blob|data|about):/.test(url)) faults.push(`a request for ${url}`);
  });
  return faults;
}

let browser;
let idle;

/**
 * A test whose `body(page)` gets the start screen, with empty storage. A file's tests share one
 * browser. `before(context)` runs before the page loads; other options are Playwright's for a context.
 */
export function pageTest(name, body, more = {}) {
  const { before, ...options } = more;

  test(name, async () => {
    let context;

    clearTimeout(idle);
    try {
      browser ??= await launch();
      context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
      context.setDefaultTimeout(120_000);
      const faults = watch(context);

      await before?.(context);
      try {
        await body(await openPage(context));
      } finally {
        assert.deepEqual(faults, []);
      }
    } finally {
      await context?.close();
      // Node.js 18 runs a file's `after` hook only once nothing, such as a browser, is left open.
      idle = setTimeout(closeBrowser, 200);
    }
  });
}

async function closeBrowser() {
  const closing = browser;

  browser = undefined;
  await closing?.close();
}

/** Another tab, which shares its storage with the others of `context`. */
export async function openPage(context) {
  const page = await context.newPage();

  await page.goto(pageUrl);
  return page;
}

export function button(within, name) {
  return within.getByRole("button", { name, exact: true });
}

/** Shows "Rules", "Cards", "Results" or "Play", and returns that panel. */
export async function showPanel(page, name) {
  await page.getByRole("tab", { name, exact: true }).click();
  return page.getByRole("tabpanel", { name, exact: true });
}

/** Clicks a game on the start screen, by its title or genre. That starts its first study. */
export async function createProject(page, name) {
  await page.getByRole("region", { name: /start/i }).getByRole("button", { name }).click();
  await page.getByRole("tablist", { name: "Project" }).waitFor();
}

/** A new folder, removed when the tests end, that holds `files`: text or bytes by path. */
export function folderOf(files = {}) {
  const folder = fs.mkdtempSync(join(scratch, "game-"));

  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Presses a button that asks for files, and answers with what Playwright's `setFiles` takes. */
export async function chooseFiles(page, name, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);

  await chooser.setFiles(files);
}

/**
 * Opens a project without starting a study. `folder` is a path from the repository's root, or
 * files as for `folderOf`. For a built-in game or settings, include a project.json.
 */
export async function importFolder(page, folder) {
  const path = typeof folder === "string" ? resolve(root, folder) : folderOf(folder);

  await chooseFiles(page, "Import a folder", path);
  await page.getByRole("tablist", { name: "Project" }).waitFor();
}

/** Exports the open project: the zip's path, its files by path, and a folder that holds them. */
export async function exportProject(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  const zip = join(folderOf(), download.suggestedFilename());

  await download.saveAs(zip);
  const unpacked = Object.entries(unzipSync(fs.readFileSync(zip)));
  /** @type {Record<string, any>} Each is a Buffer, which JSON.parse takes as text. */
  const files = Object.fromEntries(unpacked.map(([path, bytes]) => [path, Buffer.from(bytes)]));

  return { zip, files, folder: folderOf(files) };
}

/** Runs the native command in a folder, with a cache of its own, and returns what it prints. */
export function evenhand(args, cwd = root, cache = scratch) {
  return execFileSync(command, args, {
    cwd,
    env: { ...env, XDG_CACHE_HOME: cache },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}
