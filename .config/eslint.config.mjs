// Paths are relative to the top of the checkout, where scripts/test runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["assets/**"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // These run in Node, and hand some of their functions to a page.
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
