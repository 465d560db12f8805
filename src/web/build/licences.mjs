import { existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

/** @typedef {{ name: string, text: string }} Licence */

/**
 * @param {string} folder An installed npm package.
 * @returns {Licence}
 */
function ofPackage(folder) {
  const name = folder.replace(/^.*\/node_modules\//, "");
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));

  if (file === undefined) throw new Error(`${name} has no licence file, so it cannot be bundled`);
  return { name, text: readFileSync(join(folder, file), "utf8") };
}

/**
 * The licences of Evenhand, of the engine's libraries, and of the packages among `inputs`.
 * @param {string} root
 * @param {string} engine
 * @param {Iterable<string>} inputs
 * @returns {Licence[]}
 */
export function licences(root, engine, inputs) {
  const folder = join(engine, "licences");
  const libraries = existsSync(folder) ? readdirSync(folder) : [];
  const packages = [...inputs].flatMap(
    (input) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
  );

  return [
    { name: "Evenhand", text: readFileSync(join(root, "LICENSE"), "utf8") },
    ...libraries
      .filter((file) => file.endsWith(".txt"))
      .sort()
      .map((file) => ({
        name: basename(file, ".txt"),
        text: readFileSync(join(folder, file), "utf8"),
      })),
    ...[...new Set(packages)].sort().map(ofPackage),
  ];
}
