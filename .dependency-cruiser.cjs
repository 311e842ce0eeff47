// An import may point to an earlier layer, never to a later one.
const PURE = ["run", "lexicon", "robots", "extract", "traces", "checks", "scoring", "report"];
const ACTING = ["consent", "net", "shopper", "agent", "engine"];
const HOSTS = "^(lib/(local|service)/|lib/index\\.ts|app/|cli/)";
const LAYERS = [...PURE, ...ACTING];

const inLib = (folders) => `^lib/(${folders.join("|")})/`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    rule("no-cycle", {}, { circular: true }),
    ...LAYERS.slice(0, -1).map((layer, place) =>
      rule(`${layer}-imports-earlier-layers`, { path: inLib([layer]) }, { path: inLib(LAYERS.slice(place + 1)) }),
    ),
    rule("layers-import-no-host", { path: inLib(LAYERS) }, { path: [HOSTS, "^components/"] }),
    rule("pure-code-does-no-io", { path: inLib(PURE) }, { path: "^(node:)?(fs|net|http|https|dns|child_process)\\b" }),
    rule("components-import-pure-code", { path: "^components/" }, { path: [inLib(ACTING), HOSTS] }),
    rule("command-needs-no-service", { path: "^(cli/|lib/local/|lib/index\\.ts)" }, { path: "^(lib/service|app)/" }),
    rule("service-imports-no-page", { path: "^lib/service/" }, { path: "^(app|cli)/" }),
    rule(
      "only-the-service-stores-and-charges",
      { pathNot: "^lib/service/" },
      { path: "node_modules/(@prisma|stripe|pg)" },
    ),
    rule("source-imports-no-test", {}, { path: "^(tests|bench)/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules|/generated/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
