// What the tests of the frame, of storage and of imports share.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { button, chooseFiles, exportProject, root, webPackage } from "./support.mjs";

const { unzipSync, zipSync } = webPackage("fflate");

export const samples = join(root, "tests/data/formats");

/** A small game: text by path. */
export const GAME = {
  "game.lua": fs.readFileSync(join(samples, "game.lua"), "utf8"),
  "deck.csv": fs.readFileSync(join(samples, "deck.csv"), "utf8"),
};

/** The files of the stored project, which has one result of that game. */
export function sampleFiles() {
  const files = Object.entries(unzipSync(fs.readFileSync(join(samples, "project-1.zip"))));

  return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
}

/** The same, after `change` has had its project.json. */
export function sampleWith(change) {
  const files = sampleFiles();
  const manifest = JSON.parse(files["project.json"].toString());

  change(manifest);
  return { ...files, "project.json": Buffer.from(JSON.stringify(manifest)) };
}

export function zipOf(files, options = {}) {
  const members = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);

  return Buffer.from(zipSync(Object.fromEntries(members), options));
}

export function offerZip(page, buffer, name = "game.zip") {
  return chooseFiles(page, "Import a zip or files", { name, mimeType: "application/zip", buffer });
}

export function titleField(page) {
  return page.getByRole("textbox", { name: "Project title" });
}

export async function importZip(page, buffer, name) {
  await offerZip(page, buffer, name);
  await titleField(page).waitFor();
}

export function projectList(page) {
  return page.getByRole("region", { name: "Your projects" });
}

export async function leave(page) {
  await button(page, "All projects").click();
  await projectList(page).waitFor();
}

export function alertOf(page, words) {
  return page.getByRole("alert").filter({ hasText: words });
}

export function reportSays(page, words) {
  return page.frameLocator("iframe[title=Report]").getByText(words).first().waitFor();
}

/** The open project is the stored one, whole. */
export async function assertIsSample(page) {
  const { files } = await exportProject(page);
  const stored = sampleFiles();
  const content = (path, bytes) => (path === "project.json" ? JSON.parse(String(bytes)) : bytes);

  await reportSays(page, "1,000 games");
  assert.deepEqual(Object.keys(files).sort(), Object.keys(stored).sort());
  for (const path of Object.keys(stored).filter((path) => path !== "evenhand-command.txt"))
    assert.deepEqual(content(path, files[path]), content(path, stored[path]), path);
}
