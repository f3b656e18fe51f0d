import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/vendor/**"] },
  js.configs.recommended,
  {
    // Pupils' phones are old, and the page has no build step.
    languageOptions: { ecmaVersion: 2020, sourceType: "module", globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Of 2020's syntax they have only import() and import.meta.
      "no-restricted-syntax": ["error", "ChainExpression", "LogicalExpression[operator='??']"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Names and questions are text." })),
      ],
    },
  },
  // A teacher's browser is recent.
  { ignores: ["**/phone/**", "**/shared/**"], languageOptions: { ecmaVersion: 2022 }, rules: { "no-restricted-syntax": "off" } },
];
