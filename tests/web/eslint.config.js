import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(js.configs.recommended, typescript.configs.strictTypeChecked, {
  languageOptions: { parserOptions: { project: "tests/web/tsconfig.json" } },
  // The type checker knows which names there are.
  rules: { "no-undef": "off" },
});
