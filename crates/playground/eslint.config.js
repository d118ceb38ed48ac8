import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  { files: ["checks/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
];
