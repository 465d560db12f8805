// node page.mjs ENGINE_DIR OUT.html [ENTRY]: bundles the workbench and the engine into one file.
// A test of the engine alone gives its own script in place of the workbench.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licences } from "./licences.mjs";

const web = fileURLToPath(new URL("..", import.meta.url));
const root = join(web, "../..");

/** @type {Set<string>} Every file that has gone into a bundle. */
const inputs = new Set();

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<{ script: string, style: string }>}
 */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: web,
    entryPoints: [entry],
    outdir: "unwritten",
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    loader: { ".md": "text", ".lua": "text" },
    metafile: true,
    write: false,
  });
  /** @type {(ending: string) => string} */
  const output = (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";

  for (const input of Object.keys(metafile.inputs)) inputs.add(resolve(web, input));
  return { script: output(".js"), style: output(".css") };
}

/**
 * Supplies the module "built:engine".
 * @param {string} engine
 * @returns {import("esbuild").Plugin}
 */
function enginePlugin(engine) {
  /** @type {(name: string) => string} */
  const packed = (name) =>
    gzipSync(readFileSync(join(engine, `${name}.wasm`)), { level: 9 }).toString("base64");
  const alias = {
    "built:evenhand": join(engine, "evenhand.mjs"),
    "built:gnuplot": join(engine, "gnuplot.mjs"),
  };

  return {
    name: "engine",
    setup(hooks) {
      hooks.onResolve({ filter: /^built:engine$/ }, ({ path }) => ({ path, namespace: "built" }));
      hooks.onLoad({ filter: /./, namespace: "built" }, async () => {
        // Emscripten's loaders ask where they are, which a worker made from a blob cannot say.
        const define = { "import.meta.url": '"file:///"' };
        const worker = (await bundle("engine/worker.ts", { alias, define })).script;
        const parts = { worker, evenhand: packed("evenhand"), gnuplot: packed("gnuplot") };

        return { loader: "json", contents: JSON.stringify(parts) };
      });
    },
  };
}

/**
 * A report in a frame inherits the policy, so the script that sorts its tables is allowed too.
 * @param {string} script
 * @returns {string}
 */
function policy(script) {
  const sorter = `\n${readFileSync(join(root, "src/page/html/sort.js"), "utf8")}`;
  const hashes = [script, sorter].map(
    (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
  );

  return [
    "default-src 'none'",
    `script-src ${hashes.join(" ")} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * @param {string} engine
 * @param {string} entry
 * @returns {Promise<string>}
 */
async function page(engine, entry) {
  const bundled = await bundle(entry, { plugins: [enginePlugin(engine)] });
  // After "<!--", an HTML parser takes "<script" in a string for a tag, and misses the real end.
  const script = bundled.script.replaceAll("<script", "<\\x73cript");
  const notices = JSON.stringify(licences(root, engine, inputs)).replaceAll("<", "\\u003c");
  const icon = readFileSync(join(web, "shell/icon.svg")).toString("base64");

  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(script)}">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>Evenhand</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${bundled.style}</style>
</head>
<body>
<noscript>Evenhand needs JavaScript. Allow it for this page, and reload.</noscript>
<script type="application/json" id="licences">${notices}</script>
<script>${script}</script>
</body>
</html>
`;
}

const [engine, out, entry = "shell/main.tsx", ...rest] = process.argv.slice(2);

if (engine === undefined || out === undefined || rest.length > 0) {
  console.error("usage: node src/web/build/page.mjs ENGINE_DIR OUT.html [ENTRY]");
  process.exit(2);
}
mkdirSync(dirname(out), { recursive: true });
writeFileSync(out, await page(resolve(engine), entry));
