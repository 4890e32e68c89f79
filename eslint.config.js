import js from "@eslint/js";
import globals from "globals";

const SENTENCE = String.raw`/^[A-Z][a-z]+ [a-z]/`;
const TEXT_IN_HTML = String.raw`/>\s*[A-Z][a-z]|(label|title|alt)="[A-Z]/`;
const EXEMPT = 'CallExpression:matches([callee.name=/^say(As)?$/], [callee.object.name="console"])';

export default [
  { ignores: ["dist/", ".venv/", ".cache/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", caughtErrorsIgnorePattern: "^_" }],
      // Players' text stays text.
      "no-eval": "error",
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }],
    },
  },
  { files: ["web/{page,draw}/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/{page,draw}/*.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(Literal[value=${SENTENCE}], TemplateElement[value.raw=${TEXT_IN_HTML}]):not(${EXEMPT} *)`,
          message: "Words for the player go through say().",
        },
        {
          selector:
            "CallExpression[callee.name=/^say(As)?$/] > :matches(Identifier, TemplateLiteral).arguments:first-child",
          message: "A message must be written out in full, or Babel cannot find it.",
        },
      ],
    },
  },
  { files: ["web/worker/*.js", "benchmarks/*.js"], languageOptions: { globals: globals.worker } },
  { files: ["web/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["web/guard.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { ...globals.browser, Intl: "readonly" },
    },
  },
];
