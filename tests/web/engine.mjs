// Runs commands in the page's engine, without the workbench. EVENHAND_ENGINE names its folder.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderOf, root } from "./support.mjs";

const engine = process.env.EVENHAND_ENGINE ?? join(root, "build/web/engine");
const tracked = (folder) =>
  fs
    .readdirSync(join(root, folder), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? tracked(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    );
export const examples = Object.fromEntries(
  tracked("examples").map((path) => [path, fs.readFileSync(join(root, path))]),
);
const convert = (files, how) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [path, how(content)]));

export async function inBrowser(page, line, more = {}) {
  const { files = examples, ...options } = more;
  const outcome = await page.evaluate((command) => globalThis.evenhand(command), {
    ...options,
    args: line.split(" "),
    files: convert(files, (content) => Buffer.from(content).toString("base64")),
  });

  return { ...outcome, files: convert(outcome.files, (text) => Buffer.from(text, "base64")) };
}

/** Returns the address of a page that `inBrowser` can use. */
export function barePage() {
  const file = join(folderOf(), "bare.html");
  const entry = join(root, "tests/web/bare.mjs");

  execFileSync(process.execPath, [join(root, "src/web/build/page.mjs"), engine, file, entry]);
  return pathToFileURL(file).href;
}
