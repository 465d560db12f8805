// scripts/lint uses this from the repository's root, so that it reaches the tests and sort.js too.
import { URL, fileURLToPath } from "node:url";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["**/*.{ts,tsx}", "**/build/*.mjs"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: "tsconfig.json",
        tsconfigRootDir: fileURLToPath(new URL(".", import.meta.url)),
      },
    },
    rules: {
      "no-undef": "off",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/page/html/*.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2017, globals: { document: "readonly" } },
    rules: { curly: "error" },
  },
  // tsc knows which names are defined.
  { files: ["tests/web/**"], rules: { "no-undef": "off" } },
);
